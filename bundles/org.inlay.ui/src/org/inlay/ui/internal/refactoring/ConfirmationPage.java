package org.inlay.ui.internal.refactoring;

import java.util.function.Function;
import org.eclipse.swt.widgets.Composite;
import org.inlay.core.Project;
import org.inlay.ui.OpenProject;
import org.inlay.ui.wizards.RefactoringInputPage;
import org.inlay.ui.wizards.RefactoringPlan;

/** The page of a refactoring that needs no input, only confirmation. */
final class ConfirmationPage extends RefactoringInputPage {
    private final String explanation;
    private final boolean review;
    private final Function<Project, RefactoringPlan> planner;

    ConfirmationPage(
            OpenProject open,
            String title,
            String explanation,
            boolean review,
            Function<Project, RefactoringPlan> planner) {
        super(open, title);
        this.explanation = explanation;
        this.review = review;
        this.planner = planner;
    }

    @Override
    protected void fill(Composite grid) {
        paragraph(grid, explanation);
        markComplete(planner);
    }

    @Override
    protected boolean needsReview() {
        return review;
    }
}
