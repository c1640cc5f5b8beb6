package org.inlay.types.ui;

import java.util.List;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ToolBar;
import org.inlay.ui.widgets.ActionControls;

/** The type editor's tool bar, and the room for its panes below that. */
final class TypeEditorFrame {
    private final ToolBarManager tools = new ToolBarManager(SWT.FLAT | SWT.RIGHT);
    private final SashForm body;

    TypeEditorFrame(Composite content) {
        ToolBar bar = ActionControls.createToolBar(tools, content);
        GridDataFactory.fillDefaults().indent(6, 3).grab(true, false).applyTo(bar);
        body = new SashForm(content, SWT.HORIZONTAL);
        GridDataFactory.fillDefaults().indent(0, 3).grab(true, true).hint(1, 1).applyTo(body);
    }

    SashForm body() {
        return body;
    }

    /** @param labelled the actions that show their text beside their icon */
    void toolBar(List<IAction> labelled, List<IAction> others) {
        labelled.stream().map(ActionControls::labelled).forEach(tools::add);
        others.forEach(tools::add);
        tools.update(true);
    }
}
