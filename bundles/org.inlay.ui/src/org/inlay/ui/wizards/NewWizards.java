package org.inlay.ui.wizards;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jface.wizard.IWizard;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTargetAdapter;
import org.eclipse.swt.dnd.DropTargetEvent;
import org.eclipse.swt.dnd.DropTargetListener;
import org.inlay.ui.RefusalDialogs;

/**
 * Starts wizards. To give a type a New wizard of its own, register it with the workbench under the id
 * {@code org.inlay.new.TYPE}; any other type gets a {@link NamingWizard}.
 */
public final class NewWizards {
    private NewWizards() {}

    /** Opens a wizard in a dialog that is no larger than its pages need. */
    public static void open(IWizard wizard) {
        WizardDialog dialog = new WizardDialog(RefusalDialogs.shell(), wizard);
        dialog.setMinimumPageSize(0, 0); // so that a page with one field gets a small dialog
        dialog.open();
    }

    /** Returns a drop listener that passes the dropped files to an action. */
    public static DropTargetListener fileDrop(Consumer<List<Path>> action) {
        return new DropTargetAdapter() {
            @Override
            public void dragOver(DropTargetEvent event) {
                event.detail = DND.DROP_COPY;
                event.feedback = DND.FEEDBACK_NONE;
            }

            @Override
            public void drop(DropTargetEvent event) {
                if (event.data instanceof String[] files) {
                    // Asynchronous, so that the file manager is not kept waiting for the wizard.
                    event.display.asyncExec(
                            () -> action.accept(Stream.of(files).map(Path::of).toList()));
                }
            }
        };
    }
}
