package org.inlay.product;

import java.util.regex.Pattern;
import org.eclipse.core.commands.Command;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.commands.ICommandService;

/**
 * Removes the platform's commands that make no sense in this product. No menu has them, but Ctrl+3 would offer them,
 * and an activity cannot hide a command.
 */
final class PlatformCommands {
    private static final Pattern UNWANTED = Pattern.compile("org\\.eclipse\\.("
            + String.join(
                    "|",
                    // These act on the temporary workspace, and bypass Inlay's own operations.
                    "(team|ltk|e4\\.ui\\.importer)\\..*",
                    "compare\\.compareWithOther",
                    "ui\\.file\\.(import|export|openWorkspace)",
                    // The product has one window and one perspective, with no tool bar or status line.
                    "ui\\.perspectives\\.showPerspective",
                    "ui\\.window\\.((close|closeAll|customize|reset|save)Perspectives?|newWindow)",
                    "ui\\.window\\.(lockToolBar|hidetrimbars|togglestatusbar)",
                    "ui\\.(ToggleCoolbarAction|persistWorkbenchState)",
                    // There is no introduction, and the Help menu has Inlay's own About.
                    "ui\\.help\\.(quickStartAction|aboutAction)")
            + ")");

    private PlatformCommands() {}

    static void removeUnwanted(IWorkbench workbench) {
        for (Command command : workbench.getService(ICommandService.class).getDefinedCommands()) {
            if (UNWANTED.matcher(command.getId()).matches()) {
                command.undefine();
            }
        }
    }
}
