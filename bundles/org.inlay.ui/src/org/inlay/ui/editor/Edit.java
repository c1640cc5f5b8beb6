package org.inlay.ui.editor;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.change.ChangeDescription;
import org.eclipse.emf.ecore.change.util.ChangeRecorder;
import org.eclipse.gef.commands.Command;

/** A change to one document's model. EMF records what the change does, so it needs no undo code of its own. */
final class Edit extends Command {
    private final EObject root;
    private final Runnable change;
    private ChangeDescription record;

    Edit(String label, EObject root, Runnable change) {
        super(label);
        this.root = root;
        this.change = change;
    }

    @Override
    public void execute() {
        ChangeRecorder recorder = new ChangeRecorder();
        recorder.setResolveProxies(false);
        recorder.beginRecording(List.of(root));
        try {
            change.run();
        } finally {
            record = recorder.endRecording();
            recorder.dispose();
        }
    }

    @Override
    public void undo() {
        record.applyAndReverse();
    }

    @Override
    public void redo() {
        record.applyAndReverse();
    }
}
