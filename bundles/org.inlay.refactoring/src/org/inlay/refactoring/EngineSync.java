package org.inlay.refactoring;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.inlay.core.Draft;
import org.inlay.core.IdMove;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.core.engine.EngineBuild;
import org.inlay.core.engine.EngineTarget;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.internal.build.LastBuild;
import org.inlay.core.internal.ids.BuiltIds;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;

/**
 * The edits that were made to the engine's files, as changes to the documents.
 *
 * @param taken a line for each edit that the changes take in
 * @param left the edits that could not be taken; while there are any, the build refuses to overwrite them
 * @param moves the ids that change in the documents
 * @param needsChoice whether nothing is taken only because the user has not said whose ids to keep
 */
public record EngineSync(
        ChangeSet changes, List<String> taken, List<Problem> left, List<IdMove> moves, boolean needsChoice) {

    private static final String LABEL = "Take the engine's edits";

    /** Whose ids to keep when the engine's editor has renumbered. */
    public enum IdsToKeep {
        /** Inlay's ids stay. An inserted resource gets a new id, and the id of a deleted resource is retired. */
        INLAY,
        /** The documents take the ids of the engine's files, which a server may have stored since. */
        ENGINE
    }

    public EngineSync(ChangeSet changes, List<String> taken, List<Problem> left) {
        this(changes, taken, left, List.of(), false);
    }

    /** Takes the engine's edits, unless ids were shifted. In that case nothing is taken. */
    public static EngineSync of(Project project) {
        return of(project, Optional.empty());
    }

    /**
     * Takes the engine's edits. If ids were shifted, either all edits are taken or none, and the engine's files are
     * rebuilt so that both sides agree.
     *
     * @throws Refusal if the documents have errors, or the engine's files cannot be read
     */
    public static EngineSync of(Project project, Optional<IdsToKeep> keep) {
        List<Problem> errors = project.problems().stream()
                .filter(problem -> EngineBuild.blocks(project, problem))
                .toList();
        if (!errors.isEmpty()) {
            throw Refusal.of(
                    "the documents cannot be compared with the engine's files until their errors are corrected",
                    errors);
        }
        // Read the engine's files first, so that an edit saved during the sync is still detected later.
        ChangeSet accepted = LastBuild.accept(project);
        Draft draft = project.draft();
        EngineTarget.Intake intake = project.target().sync(draft, LastBuild.read(project.folder()));
        ChangeSet changes = draft.changes(LABEL);
        if (intake.shifts().isEmpty()) {
            ChangeSet taking = intake.left().isEmpty() ? changes.then(accepted) : changes;
            // The appended records were in the engine's files, so their ids count as built.
            return new EngineSync(
                    changes.isEmpty()
                            ? taking
                            : taking.then(BuiltIds.remember(project.folder().after(taking))),
                    intake.taken(),
                    intake.left());
        }
        if (keep.isEmpty() || !intake.left().isEmpty()) {
            return new EngineSync(
                    new ChangeSet(LABEL, List.of()),
                    List.of(),
                    Stream.concat(intake.shifts().stream(), intake.left().stream())
                            .toList(),
                    List.of(),
                    intake.left().isEmpty());
        }
        List<String> taken = new ArrayList<>(intake.taken());
        changes = changes.then(delete(project.after(changes), intake.deleted(), taken));
        Renumbering renumbering = Renumbering.following(
                project.after(changes), keep.get() == IdsToKeep.ENGINE ? intake.engineIds() : List.of());
        changes = changes.then(renumbering.changes());

        ChangeSet built = EngineBuild.of(project.after(changes), true).changes();
        requireUnchanged(project, accepted);
        return new EngineSync(changes.then(built), taken, List.of(), renumbering.moves(), false);
    }

    /**
     * Deletes the resources that nothing else needs and keeps the rest, since the engine's editor does not know every
     * use.
     */
    private static ChangeSet delete(Project project, List<Ref> deleted, List<String> taken) {
        List<Ref> going = new ArrayList<>(deleted);
        boolean settled = false;
        while (!settled) {
            settled = true;
            for (Ref ref : List.copyOf(going)) {
                Optional<String> reason = ResourceEdits.whyNotDelete(project, ref, Set.copyOf(going));
                if (reason.isPresent()) {
                    going.remove(ref);
                    taken.add("kept what the engine's editor deleted, since " + reason.get());
                    settled = false;
                }
            }
        }
        going.forEach(ref -> taken.add("deleted " + ref));
        return ResourceEdits.delete(project, going);
    }

    private static void requireUnchanged(Project project, ChangeSet accepted) {
        ChangeSet again = LastBuild.accept(project);
        if (!again.paths().equals(accepted.paths())
                || !accepted.inverse().then(again).isEmpty()) {
            throw Refusal.of("the engine's files have changed while they were being read; nothing was taken");
        }
    }
}
