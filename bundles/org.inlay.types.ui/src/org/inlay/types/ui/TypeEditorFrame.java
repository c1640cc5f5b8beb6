package org.inlay.types.ui;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ToolBar;

/** The type editor's tool bar, and the room for its panes below that. */
final class TypeEditorFrame {
    private final ToolBarManager tools = new ToolBarManager(SWT.FLAT | SWT.RIGHT);
    private final SashForm body;

    TypeEditorFrame(Composite content) {
        ToolBar bar = tools.createControl(content);
        bar.addDisposeListener(event -> Stream.of(tools.getItems()).forEach(IContributionItem::dispose));
        GridDataFactory.fillDefaults().indent(6, 3).grab(true, false).applyTo(bar);
        body = new SashForm(content, SWT.HORIZONTAL);
        GridDataFactory.fillDefaults().indent(0, 3).grab(true, true).hint(1, 1).applyTo(body);
    }

    SashForm body() {
        return body;
    }

    /** @param labelled the actions that show their text beside their icon */
    void toolBar(List<IAction> labelled, List<IAction> others) {
        for (IAction action : labelled) {
            ActionContributionItem item = new ActionContributionItem(action);
            item.setMode(ActionContributionItem.MODE_FORCE_TEXT);
            tools.add(item);
        }
        others.forEach(tools::add);
        tools.update(true);
    }
}
