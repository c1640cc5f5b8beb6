package org.inlay.ui.internal;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.PlatformUI;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OperationQueue;

/** A change set as a change of the refactoring toolkit, which gives it a place in the workspace's undo history. */
public final class ProjectChange extends Change {
    private final OpenProject open;
    private final ChangeSet changes;

    private final List<String> notes;

    private final Map<String, String> platformMoves;

    /** @param notes lines for the preview */
    public ProjectChange(OpenProject open, ChangeSet changes, List<String> notes) {
        this(open, changes, notes, Map.of());
    }

    /**
     * @param platformMoves the old and new paths of the files that a platform change moves afterwards. An undo is
     *     validated as a whole before any of it runs, so validation must look for the files at their new paths.
     */
    public ProjectChange(OpenProject open, ChangeSet changes, List<String> notes, Map<String, String> platformMoves) {
        this.open = open;
        this.changes = changes;
        this.notes = notes;
        this.platformMoves = platformMoves;
    }

    public ChangeSet changes() {
        return changes;
    }

    public List<String> notes() {
        return notes;
    }

    @Override
    public String getName() {
        return changes.label();
    }

    @Override
    public Object getModifiedElement() {
        return open.container();
    }

    @Override
    public void initializeValidationData(IProgressMonitor monitor) {
        // The change set carries the bytes that it expects.
    }

    @Override
    public RefactoringStatus isValid(IProgressMonitor monitor) {
        List<IEditorPart> unsaved =
                PlatformUI.getWorkbench().getDisplay().syncCall(() -> Editors.unsaved(open, changes));
        if (!unsaved.isEmpty()) {
            return RefactoringStatus.createFatalErrorStatus(
                    unsaved.get(0).getTitle() + " has unsaved changes; save or drop them first.");
        }
        return changes.changes().stream()
                .filter(change -> Stream.of(change.path(), platformMoves.getOrDefault(change.path(), change.path()))
                        .noneMatch(path -> FileChange.same(
                                change.before(), open.project().folder().read(path))))
                .findFirst()
                .map(change ->
                        RefactoringStatus.createFatalErrorStatus(change.path() + " has changed in the meantime."))
                .orElseGet(RefactoringStatus::new);
    }

    @Override
    public Change perform(IProgressMonitor monitor) throws CoreException {
        try {
            changes.apply(open.project().folder());
        } catch (Refusal refusal) {
            throw new CoreException(Status.error(refusal.getMessage(), refusal));
        }
        // Waiting for the files keeps the next key from acting on old documents. A queue does that waiting itself.
        Job job = Job.getJobManager().currentJob();
        if (job == null || !job.belongsTo(OperationQueue.class)) {
            open.runLater(() -> open.refresh(changes.paths()));
        }
        // Refresh now, or a platform change that follows would find the files out of sync.
        for (FileChange change : changes.changes()) {
            if (!change.isInternal()) {
                open.file(change.path()).refreshLocal(IResource.DEPTH_ZERO, null);
            }
        }
        return new ProjectChange(open, changes.inverse(), List.of(), platformMoves);
    }
}
