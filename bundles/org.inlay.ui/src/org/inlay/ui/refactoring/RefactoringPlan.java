package org.inlay.ui.refactoring;

import java.util.List;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usages;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Problem;

/**
 * What a refactoring is about to do.
 *
 * @param notes lines that the preview shows above the files, such as the ids that move
 * @param warnings what the user must have seen before it goes ahead
 */
public record RefactoringPlan(ChangeSet changes, List<String> notes, List<Problem> warnings) {
    public RefactoringPlan(ChangeSet changes) {
        this(changes, List.of(), List.of());
    }

    /**
     * Creates a plan that depends on the usages of some resources. It warns of documents that could not be searched.
     */
    static RefactoringPlan withUsageWarnings(Project project, List<Ref> refs, ChangeSet changes) {
        return new RefactoringPlan(changes, List.of(), Usages.unknownTypeWarnings(project, refs));
    }
}
