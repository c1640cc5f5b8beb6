package org.inlay.ui.widgets;

import java.util.stream.Stream;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** Creates the menus and tool bars that show actions, and releases their items when their controls go. */
public final class ActionControls {
    private ActionControls() {}

    /** Gives a control a context menu. */
    public static void attachMenu(MenuManager menu, Control control) {
        control.setMenu(menu.createContextMenu(control));
        control.addDisposeListener(event -> menu.dispose());
    }

    /** Creates the control of a tool bar. */
    public static ToolBar createToolBar(ToolBarManager tools, Composite parent) {
        ToolBar bar = tools.createControl(parent);
        // The manager would dispose of the tool bar a second time, which crashes GTK if a label comes before it.
        bar.addDisposeListener(event -> Stream.of(tools.getItems()).forEach(IContributionItem::dispose));
        return bar;
    }

    /** Returns a tool bar's item that shows an action's text beside its icon. */
    public static IContributionItem labelled(IAction action) {
        ActionContributionItem item = new ActionContributionItem(action);
        item.setMode(ActionContributionItem.MODE_FORCE_TEXT);
        return item;
    }

    /** Adds a button to a tool bar that has no manager. */
    public static ToolItem addTool(ToolBar bar, ImageDescriptor icon, String hint, Runnable action) {
        ToolItem item = new ToolItem(bar, SWT.PUSH);
        item.setImage(Icons.image(icon));
        item.setDisabledImage(Icons.image(Icons.disabled(icon)));
        item.setToolTipText(LegacyActionTools.escapeMnemonics(hint));
        item.addListener(SWT.Selection, event -> action.run());
        return item;
    }
}
