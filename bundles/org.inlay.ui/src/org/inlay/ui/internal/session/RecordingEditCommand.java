package org.inlay.ui.internal.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.change.ChangeDescription;
import org.eclipse.emf.ecore.change.FeatureChange;
import org.eclipse.emf.ecore.change.util.ChangeRecorder;
import org.eclipse.gef.commands.Command;
import org.inlay.core.Document;
import org.inlay.core.LocalReferences;
import org.inlay.core.internal.model.ModelAnnotations;

/** A change to one document's model. EMF records what the change does, so it needs no undo code of its own. */
final class RecordingEditCommand extends Command {
    private final EObject root;
    private final Runnable change;
    private final Consumer<RecordingEditCommand> executed;
    private ChangeDescription record;

    RecordingEditCommand(String label, EObject root, Runnable change, Consumer<RecordingEditCommand> executed) {
        super(label);
        this.root = root;
        this.change = change;
        this.executed = executed;
    }

    /** The targets of the references that the next undo or redo would restore. */
    Stream<EObject> references() {
        List<EObject> targets = new ArrayList<>();
        for (Map.Entry<EObject, EList<FeatureChange>> changes : record.getObjectChanges()) {
            for (FeatureChange changed : changes.getValue()) {
                if (changed.getFeature() instanceof EReference reference && ModelAnnotations.isStored(reference)) {
                    Stream.concat(
                                    Stream.ofNullable(changed.getReferenceValue()),
                                    changed.getListChanges().stream()
                                            .flatMap(list -> list.getReferenceValues().stream()))
                            .flatMap(value -> reference.isContainment()
                                    ? UndoReferenceTracker.targetsIn(value)
                                    : Stream.of(value))
                            .forEach(targets::add);
                }
            }
        }
        return targets.stream();
    }

    @Override
    public void execute() {
        ChangeRecorder recorder = new ChangeRecorder();
        recorder.setResolveProxies(false);
        recorder.beginRecording(List.of(root));
        boolean isDone = false;
        try {
            change.run();
            if (root.eResource() instanceof Document document) {
                LocalReferences.update(document.project().types(), root);
            }
            isDone = true;
        } finally {
            record = recorder.endRecording();
            recorder.dispose();
            if (!isDone) {
                record.apply(); // a refused change leaves nothing behind
            }
        }
        executed.accept(this);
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
