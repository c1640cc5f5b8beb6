package org.inlay.ui.internal.refactoring;

import java.util.function.Function;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.Refactoring;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.inlay.core.Project;
import org.inlay.core.Workers;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.OpenProject;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.internal.ProjectChange;
import org.inlay.ui.wizards.RefactoringPlan;

/** Computes a plan, off the UI thread, from the latest snapshot. */
public final class ProjectRefactoring extends Refactoring {
    private static final int PROBLEMS_SHOWN = 200;

    private final OpenProject open;
    private final String title;
    private Function<Project, RefactoringPlan> planner;
    private RefactoringPlan plan;

    public ProjectRefactoring(OpenProject open, String title) {
        this.open = open;

        this.title = title;
    }

    /** Converts a refusal to a fatal status that lists its problems. */
    static RefactoringStatus statusOf(Refusal refusal) {
        RefactoringStatus status =
                RefactoringStatus.createFatalErrorStatus(RefusalDialogs.asSentence(refusal.getMessage()));
        refusal.problems().stream()
                .limit(PROBLEMS_SHOWN)
                .map(RefusalDialogs::formatProblem)
                .forEach(status::addError);
        return status;
    }

    public void setPlanner(Function<Project, RefactoringPlan> value) {
        planner = value;
    }

    /** The plan that was checked last. */
    public RefactoringPlan plan() {
        return plan;
    }

    @Override
    public String getName() {
        return plan == null ? title : plan.changes().label();
    }

    @Override
    public RefactoringStatus checkInitialConditions(IProgressMonitor monitor) {
        return new RefactoringStatus();
    }

    @Override
    public RefactoringStatus checkFinalConditions(IProgressMonitor monitor) {
        try {
            plan = Workers.reportingTo(monitor, () -> planner.apply(open.copy()));
        } catch (Refusal refusal) {
            return statusOf(refusal);
        }
        RefactoringStatus status = new RefactoringStatus();
        plan.warnings().stream()
                .limit(PROBLEMS_SHOWN)
                .map(RefusalDialogs::formatProblem)
                .forEach(status::addWarning);
        if (plan.changes().isEmpty()) {
            status.addFatalError("There is nothing to change.");
        }
        return status;
    }

    @Override
    public Change createChange(IProgressMonitor monitor) {
        return new ProjectChange(open, plan.changes(), plan.notes());
    }
}
