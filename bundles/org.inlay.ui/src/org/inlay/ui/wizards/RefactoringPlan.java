package org.inlay.ui.wizards;

import java.util.List;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Problem;

/**
 * What a refactoring is about to do.
 *
 * @param notes lines that the preview shows above the files, such as the ids that move
 * @param warnings what the user must have seen before it goes ahead
 */
public record RefactoringPlan(ChangeSet changes, List<String> notes, List<Problem> warnings) {
    /** Creates a plan with no notes and no warnings. */
    public RefactoringPlan(ChangeSet changes) {
        this(changes, List.of(), List.of());
    }
}
