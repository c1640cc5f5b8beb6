package org.inlay.product;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.handlers.HandlerUtil;
import org.inlay.ui.RefusalDialogs;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.Version;

/** Handles the product's own commands, which need no open project. */
public final class ProductCommands extends AbstractHandler {
    static final String NEW_PROJECT = "org.inlay.product.newProject";
    static final String OPEN_FOLDER = "org.inlay.product.openFolder";
    static final String START_PAGE = "org.inlay.product.showStartPage";
    static final String RESET_LAYOUT = "org.inlay.product.resetLayout";
    static final String ABOUT = "org.inlay.product.about";

    @Override
    public Object execute(ExecutionEvent event) {
        String command = event.getCommand().getId();
        switch (command) {
            case NEW_PROJECT -> ProjectOpener.create();
            case OPEN_FOLDER -> ProjectOpener.chooseAndOpen();
            case START_PAGE -> StartPage.show();
            case RESET_LAYOUT ->
                resetLayout(HandlerUtil.getActiveWorkbenchWindow(event).getActivePage());
            case ABOUT -> about();
            default -> throw new IllegalArgumentException(command);
        }
        return null;
    }

    private static void resetLayout(IWorkbenchPage page) {
        if (RefusalDialogs.confirm(
                "Reset Layout", "Put all views back in their original places? Your editors stay open.", "Reset")) {
            page.resetPerspective();
        }
    }

    static void about() {
        Version version = FrameworkUtil.getBundle(ProductCommands.class).getVersion();
        MessageDialog.openInformation(
                RefusalDialogs.shell(),
                "About Inlay",
                "Inlay " + version.getMajor() + "." + version.getMinor() + "." + version.getMicro()
                        + "\n\nAn IDE for the 2D resources of games, built on the Eclipse platform, EMF and GEF.");
    }
}
