package org.inlay.product.help;

import org.eclipse.help.IContext;
import org.eclipse.ui.help.AbstractHelpUI;

/** Answers the platform's requests for help with the manual. Find Actions makes one to search it. */
public final class ManualHelpUi extends AbstractHelpUI {
    @Override
    public void search(String words) {
        ManualHandler.show(HelpPage.HOME.bundle(), folder -> HelpSite.writeSearch(words, folder));
    }

    @Override
    public void displayHelp() {
        ManualHandler.show(HelpPage.HOME);
    }

    @Override
    public void displayContext(IContext context, int x, int y) {
        displayHelp();
    }

    @Override
    public void displayHelpResource(String link) {
        displayHelp();
    }

    @Override
    public boolean isContextHelpDisplayed() {
        return false;
    }
}
