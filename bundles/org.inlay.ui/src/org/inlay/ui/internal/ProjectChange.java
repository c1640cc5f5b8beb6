package org.inlay.ui.internal;

import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.OpenProject;

/** A change set as a change of the refactoring toolkit, which gives it a place in the workspace's undo history. */
public final class ProjectChange extends Change {
    private final OpenProject open;
    private final ChangeSet changes;

    public ProjectChange(OpenProject open, ChangeSet changes) {
        this.open = open;
        this.changes = changes;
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
        return changes.changes().stream()
                .filter(change -> !change.appliesTo(open.project().folder()))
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
        open.later(() -> open.refresh(changes.paths()));
        return new ProjectChange(open, changes.inverse());
    }
}
