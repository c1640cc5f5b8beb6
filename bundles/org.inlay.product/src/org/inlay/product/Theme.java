package org.inlay.product;

import java.util.List;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.ui.PlatformUI;
import org.inlay.ui.RefusalDialogs;

/** The light and dark themes. The platform cannot switch cleanly while it runs, so a change needs a restart. */
enum Theme {
    LIGHT("org.eclipse.e4.ui.css.theme.e4_default"),
    DARK("org.eclipse.e4.ui.css.theme.e4_dark");

    private static final String SETTING = "theme";

    private final String id;

    Theme(String id) {
        this.id = id;
    }

    static Theme chosen() {
        return UserSettings.read(SETTING).contains(LIGHT.name()) ? LIGHT : DARK;
    }

    /** Makes this the theme of a workbench that has not started yet. */
    void prepare() {
        InstanceScope.INSTANCE.getNode("org.eclipse.e4.ui.css.swt.theme").put("themeid", id);
    }

    void choose() {
        if (this != chosen()) {
            UserSettings.write(SETTING, List.of(name()));
            String question = "The theme changes when Inlay starts again.";
            if (MessageDialog.open(
                            MessageDialog.CONFIRM,
                            RefusalDialogs.shell(),
                            "Theme",
                            question,
                            SWT.NONE,
                            "Restart Now",
                            "Later")
                    == 0) {
                PlatformUI.getWorkbench().restart();
            }
        }
    }
}
