package org.inlay.product;

import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.preference.PreferencePage;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;

/** The preference page for the theme. */
public final class AppearancePage extends PreferencePage implements IWorkbenchPreferencePage {
    static final String ID = "org.inlay.product.appearance";

    private Theme theme = Theme.chosen();

    @Override
    public void init(IWorkbench workbench) {
        noDefaultAndApplyButton();
    }

    @Override
    protected Control createContents(Composite parent) {
        Composite page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().applyTo(page);
        addChoice(page, "&Dark theme", Theme.DARK);
        addChoice(page, "&Light theme", Theme.LIGHT);
        WidgetFactory.label(SWT.NONE)
                .text("The theme changes when Inlay starts again.")
                .create(page);
        return page;
    }

    @Override
    public boolean performOk() {
        // The offer to restart waits until the other pages have saved their values and the dialog has closed.
        Display.getCurrent().asyncExec(theme::choose);
        return true;
    }

    private void addChoice(Composite page, String text, Theme choice) {
        WidgetFactory.button(SWT.RADIO)
                .text(text)
                .onSelect(event -> {
                    if (((Button) event.widget).getSelection()) {
                        theme = choice;
                    }
                })
                .create(page)
                .setSelection(choice == theme);
    }
}
