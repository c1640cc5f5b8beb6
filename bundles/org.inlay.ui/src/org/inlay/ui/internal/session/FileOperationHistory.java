package org.inlay.ui.internal.session;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.eclipse.core.commands.operations.IUndoContext;
import org.eclipse.core.commands.operations.IUndoableOperation;
import org.eclipse.core.commands.operations.OperationHistoryEvent;
import org.eclipse.core.commands.operations.OperationHistoryFactory;
import org.eclipse.core.runtime.IStatus;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.internal.OperationUndo;
import org.inlay.ui.internal.ProjectEditors;
import org.inlay.ui.internal.WorkspaceProject;

/** Lets an editor undo or redo the file operations, such as a rename, that changed its document. */
public final class FileOperationHistory {
    /** @param time when the operation was last done or undone */
    private record RecordedOperation(ChangeSet changes, long time) {}

    /** Synchronised, since operations may be undone on any thread. */
    private static final Map<IUndoableOperation, RecordedOperation> RECORDED =
            Collections.synchronizedMap(new WeakHashMap<>());

    private static final AtomicLong CLOCK = new AtomicLong();

    static {
        history().addOperationHistoryListener(event -> {
            if (event.getEventType() == OperationHistoryEvent.UNDONE
                    || event.getEventType() == OperationHistoryEvent.REDONE) {
                RECORDED.computeIfPresent(
                        event.getOperation(),
                        (operation, known) ->
                                new RecordedOperation(known.changes().inverse(), now()));
            }
        });
    }

    private final SharedSession session;
    private final boolean isUndo;
    private List<Object> checkedState = List.of();
    private boolean isPossible;

    public FileOperationHistory(SharedSession session, boolean isUndo) {
        this.session = session;
        this.isUndo = isUndo;
    }

    /** Records the changes that an operation has just made. */
    public static void record(IUndoableOperation operation, ChangeSet changes) {
        RECORDED.put(operation, new RecordedOperation(changes, now()));
    }

    /** A counter that rises with each call, and orders edits and operations in time. */
    static long now() {
        return CLOCK.incrementAndGet();
    }

    /** The next operation, unless the document has unsaved changes or the step would delete it. */
    public Optional<IUndoableOperation> next() {
        return top().filter(operation -> !deletesDocument(session, changesToApply(operation)));
    }

    /** Whether the next operation is more recent than an edit, and can still be undone or redone. */
    public boolean comesBefore(long editTime) {
        Optional<IUndoableOperation> next =
                next().filter(operation -> RECORDED.get(operation).time() > editTime);
        if (next.isEmpty()) {
            return false;
        }
        ChangeSet step = changesToApply(next.get());
        OpenProject open = session.openProject();
        // Cached: the menu asks at each selection change, and a large operation has too many files to read so often.
        List<Object> state = List.of(
                RECORDED.get(next.get()).time(), WorkspaceProject.of(open).savedRevision());
        if (!state.equals(checkedState)) {
            checkedState = state;
            isPossible = step.changes().stream()
                    .allMatch(change -> change.appliesTo(open.project().folder()));
        }
        return isPossible && Editors.unsaved(open, step).isEmpty();
    }

    /**
     * Undoes or redoes the next operation.
     *
     * @throws Refusal if that fails, or would delete this document or another that has an undo history
     */
    public void undoOrRedo() {
        Optional<IUndoableOperation> operation = top();
        if (operation.isEmpty()) {
            return;
        }
        Refusal.throwIfPresent(whyNotApply(changesToApply(operation.get())));
        try {
            IStatus status =
                    isUndo ? history().undo(context(), null, null) : history().redo(context(), null, null);
            if (status.matches(IStatus.ERROR)) {
                throw Refusal.of("the files have changed since, so that step cannot be taken");
            }
        } catch (ExecutionException e) {
            throw Refusal.of(e.getMessage());
        }
    }

    private Optional<IUndoableOperation> top() {
        return Optional.ofNullable(
                        isUndo
                                ? history().getUndoOperation(context())
                                : history().getRedoOperation(context()))
                .filter(operation ->
                        RECORDED.containsKey(operation) && !session.stack().isDirty());
    }

    private Optional<String> whyNotApply(ChangeSet step) {
        String verb = isUndo ? "undo" : "redo";
        if (deletesDocument(session, step)) {
            return Optional.of("there is nothing more to " + verb + " here; to remove "
                    + session.document().ref() + ", delete it in the Resources view");
        }
        return SharedSession.all(session.openProject()).stream()
                .filter(other -> !other.history().isEmpty() && deletesDocument(other, step))
                .findFirst()
                .map(other -> "to " + verb + " " + Wording.quote(step.label()) + " would remove "
                        + other.document().ref() + ", which you have edited; close its editor first");
    }

    private IUndoContext context() {
        return OperationUndo.contextOf(
                session.openProject().file(session.document().path()));
    }

    /** The changes that undoing a done operation, or redoing an undone one, would make. */
    public static ChangeSet changesToApply(IUndoableOperation operation) {
        return RECORDED.get(operation).changes().inverse();
    }

    /** Whether a step deletes a session's document, rather than moving it. */
    private static boolean deletesDocument(SharedSession holder, ChangeSet step) {
        Set<String> deleted = step.changes().stream()
                .filter(change -> change.kind() == FileChange.Kind.DELETE)
                .map(FileChange::path)
                .collect(Collectors.toSet());
        return !deleted.isEmpty()
                && !step.moves().containsKey(holder.document().path())
                && ProjectEditors.filesOfDocument(
                                holder.openProject(), holder.document().path())
                        .allMatch(path -> deleted.contains(path)
                                || !holder.project().folder().exists(path));
    }

    private static IOperationHistory history() {
        return OperationHistoryFactory.getOperationHistory();
    }
}
