package org.inlay.sprites.ui.recolour;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.runtime.IPath;
import org.eclipse.ui.PlatformUI;
import org.inlay.core.Fix;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Settings;
import org.inlay.core.engine.EngineBuild;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.recolour.Recolour;
import org.inlay.sprites.recolour.RecolourRule;
import org.inlay.ui.BuildFollower;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.Operations;
import org.inlay.ui.editor.Notice;

/**
 * Brings recoloured sheets and their animations up to date after each build. That is no step of the undo history:
 * undoing the cause makes them follow again.
 */
public final class RecolourFollower implements BuildFollower {
    @Override
    public List<Problem> follow(IContainer folder, Project saved) {
        if (!Recolour.staleResources(saved).isEmpty()) {
            PlatformUI.getWorkbench()
                    .getDisplay()
                    .asyncExec(() -> OpenProjects.containing(folder.getFile(IPath.forPosix(Settings.FILE)))
                            .ifPresent(RecolourFollower::updateAll));
        }
        return List.of();
    }

    /** Returns the notice for a saved sheet that is out of date with its source. */
    public static Optional<Notice> notice(OpenProject open, Ref sheet) {
        return open.project().problemsOf(sheet).stream()
                .flatMap(problem -> switch (problem.rule()) {
                    case RecolourRule.PAINTED ->
                        Stream.of(new Notice(
                                "This sheet cannot follow its source, because its image has been painted on.",
                                List.of(
                                        choice(open, "Keep and Stop Following", RecolourRule.detach(sheet)),
                                        choice(open, "Replace the Image", RecolourRule.replace(sheet)))));
                    case RecolourRule.STALE ->
                        Stream.of(new Notice(
                                "This sheet is out of date with its source.",
                                List.of(choice(open, "Recolour Again", RecolourRule.update(sheet)))));
                    default -> Stream.<Notice>empty();
                })
                .findFirst();
    }

    private static Notice.Choice choice(OpenProject open, String label, Fix fix) {
        return new Notice.Choice(label, () -> Operations.runInBackground(open, label, fix::changes));
    }

    private static void updateAll(OpenProject open) {
        try {
            for (Ref stale : open.computeOnCopy("Recolouring", Recolour::staleResources)) {
                update(open, stale);
            }
        } catch (Refusal e) { // The warnings stay, and the next build tries again.
        }
    }

    /** A document with unsaved changes waits for the build that follows its save. */
    private static void update(OpenProject open, Ref stale) {
        ChangeSet changes = open.computeOnCopy("Recolouring", RecolourRule.update(stale)::changes);
        if (!changes.isEmpty() && Editors.unsaved(open, changes).isEmpty()) {
            open.computeOnCopy(
                    "Recolouring",
                    project -> project.folder().inTurn(() -> {
                        EngineBuild.acceptMatchingOutput(project).then(changes).apply(project.folder());
                        return changes;
                    }));
            open.refresh(changes.paths());
        }
    }
}
