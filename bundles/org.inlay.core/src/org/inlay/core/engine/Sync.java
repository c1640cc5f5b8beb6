package org.inlay.core.engine;

import java.util.List;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;

/**
 * The edits that were made to the engine's files, as changes to the documents.
 *
 * @param taken a line for each edit that the changes take in
 * @param left the edits that they do not; while there are any, the build goes on refusing to overwrite them
 */
public record Sync(ChangeSet changes, List<String> taken, List<Problem> left) {
    /** @throws Refusal if the documents have errors, or the engine's files cannot be read */
    public static Sync of(Project project) {
        List<Problem> errors = project.problems().stream()
                .filter(problem -> Build.blocks(project, problem))
                .toList();
        if (!errors.isEmpty()) {
            throw Refusal.of(
                    "the documents cannot be compared with the engine's files until their errors are corrected",
                    errors);
        }
        // Read first: should the engine save meanwhile, its newer edit then still counts as one.
        ChangeSet accepted = LastBuild.accept(project);
        Draft draft = project.draft();
        EngineTarget.Intake intake = project.target().sync(draft, LastBuild.read(project.folder()));
        ChangeSet changes = draft.changes("Take the engine's edits");
        return new Sync(intake.left().isEmpty() ? changes.then(accepted) : changes, intake.taken(), intake.left());
    }
}
