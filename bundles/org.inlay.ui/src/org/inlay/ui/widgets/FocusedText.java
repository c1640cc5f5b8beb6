package org.inlay.ui.widgets;

import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchCommandConstants;

/** Passes the Edit menu's commands to the text control that has the focus, in place of the editor's actions. */
final class FocusedText {

    private FocusedText() {}

    /**
     * Runs an edit command in the focused text control, and returns whether it did. A text viewer that is its widget's
     * data has its own undo history.
     */
    static boolean run(String command) {
        Control focus = Display.getCurrent().getFocusControl();
        boolean isUndo = command.equals(IWorkbenchCommandConstants.EDIT_UNDO);
        int step = isUndo ? ITextOperationTarget.UNDO : ITextOperationTarget.REDO;
        if ((isUndo || command.equals(IWorkbenchCommandConstants.EDIT_REDO))
                && focus != null
                && focus.getData() instanceof ITextOperationTarget viewer
                && viewer.canDoOperation(step)) {
            viewer.doOperation(step);
            return true;
        }
        return focus instanceof Text text && editText(text, command)
                || focus instanceof Combo combo && (combo.getStyle() & SWT.READ_ONLY) == 0 && editText(combo, command);
    }

    private static boolean editText(Text text, String command) {
        switch (command) {
            case IWorkbenchCommandConstants.EDIT_CUT -> text.cut();
            case IWorkbenchCommandConstants.EDIT_COPY -> text.copy();
            case IWorkbenchCommandConstants.EDIT_PASTE -> text.paste();
            case IWorkbenchCommandConstants.EDIT_SELECT_ALL -> text.selectAll();
            case IWorkbenchCommandConstants.EDIT_DELETE -> text.insert("");
            default -> {
                return false;
            }
        }
        return true;
    }

    private static boolean editText(Combo combo, String command) {
        switch (command) {
            case IWorkbenchCommandConstants.EDIT_CUT -> combo.cut();
            case IWorkbenchCommandConstants.EDIT_COPY -> combo.copy();
            case IWorkbenchCommandConstants.EDIT_PASTE -> combo.paste();
            case IWorkbenchCommandConstants.EDIT_SELECT_ALL ->
                combo.setSelection(
                        new org.eclipse.swt.graphics.Point(0, combo.getText().length()));
            case IWorkbenchCommandConstants.EDIT_DELETE ->
                combo.setText(new StringBuilder(combo.getText())
                        .delete(combo.getSelection().x, combo.getSelection().y)
                        .toString());
            default -> {
                return false;
            }
        }
        return true;
    }
}
