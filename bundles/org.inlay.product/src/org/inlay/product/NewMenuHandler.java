package org.inlay.product;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.handlers.HandlerUtil;
import org.inlay.ui.internal.InstalledWizards;

/** Shows the items of File > New as a pop-up menu. The workbench's New dialog would list only some of them. */
public final class NewMenuHandler extends AbstractHandler {
    private final MenuManager items = InstalledWizards.menu();

    @Override
    public Object execute(ExecutionEvent event) {
        Shell shell = HandlerUtil.getActiveWorkbenchWindow(event).getShell();
        Menu menu = items.createContextMenu(shell);
        menu.setLocation(shell.toDisplay(0, 0));
        menu.setVisible(true);
        return null;
    }
}
