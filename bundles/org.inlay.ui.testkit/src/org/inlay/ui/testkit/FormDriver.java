package org.inlay.ui.testkit;

import java.util.stream.IntStream;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;

/** Drives a form editor with mouse and key events. */
public record FormDriver(Ide ide, Tree tree) {
    /** Returns a driver for the active editor, which must be a form. */
    public static FormDriver active(Ide ide) {
        ide.await("a form", () -> ide.page().getActiveEditor() != null);
        ide.page().activate(ide.page().getActiveEditor());
        ide.settle();
        return new FormDriver(
                ide, ((TreeViewer) ide.page().getActiveEditor().getSite().getSelectionProvider()).getTree());
    }

    /** The editor around the tree. */
    public Composite container() {
        return tree.getParent().getParent();
    }

    /** Types into the field with a label, and presses Enter. */
    public void enter(String label, String text) {
        Widgets.enter(container(), label, text);
    }

    /** Clicks the button with this text. */
    public void click(String button) {
        Widgets.click(container(), button);
        ide.settle();
    }

    /** Presses a button, and chooses the first match in the picker that it opens. */
    public void pick(String button, String title, String name) {
        ide.whenDialog(title, dialog -> {
            Widgets.all(dialog, Text.class).get(0).setText(name);
            Widgets.click(dialog, "OK");
        });
        click(button);
    }

    /** Presses Ctrl+Z several times. */
    public void undo(int steps) {
        IntStream.range(0, steps).forEach(step -> ide.press(tree, SWT.MOD1 | 'z'));
    }

    /** Presses Ctrl+S, and waits for the build that follows. */
    public void save() {
        ide.press(tree, SWT.MOD1 | 's');
        ide.awaitBuild();
    }
}
