package org.inlay.refactoring;

import java.util.List;
import java.util.stream.Stream;
import org.inlay.core.IdMove;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.internal.ids.IdLog;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * A deliberate change of engine ids. References by name need no change. References by id, the local ids that other
 * documents select and the pins are updated, and the id log starts afresh for whatever is renumbered.
 *
 * @param moves the ids that actually change
 * @param released the retired ids that now mean something else, or may be given out again
 */
public record Renumbering(ChangeSet changes, List<IdMove> moves, List<Ref> released) {

    /**
     * Closes the holes in all ids and local ids, and keeps their order.
     *
     * @throws Refusal if the project has errors, since they may hide references that must be updated
     */
    public static Renumbering compacting(Project project) {
        if (!project.target().usesIds()) {
            throw Refusal.of("a project with no engine gives out no ids, and keeps those that it has");
        }
        List<Problem> errors =
                project.problems().stream().filter(Problem::isError).toList();
        if (!errors.isEmpty()) {
            throw Refusal.of("ids cannot be compacted until the errors are corrected", errors);
        }
        RenumberingPlan ids = new RenumberingPlan(project);
        for (ResourceType type : project.types().all()) {
            type.idAttribute().ifPresent(id -> ids.restart(type));
            if (!type.isPart() && type.idAttribute().isPresent()) {
                project.index().entries(type).forEach(entry -> ids.compactLocalIds(entry.ref()));
            }
        }
        return ids.apply("Compact Ids");
    }

    /**
     * Gives resources the ids that another program has for them. In each type that has a move, the resources without a
     * move are numbered after the highest new id.
     *
     * @param moves each identified by its old id, which may be a retired one
     */
    public static Renumbering following(Project project, List<IdMove> moves) {
        RenumberingPlan ids = new RenumberingPlan(project);
        moves.forEach(ids::plan);
        return ids.apply("Renumber");
    }

    /**
     * The moves as lines of CSV under a heading. A local id's type is its counter in the id log, such as
     * {@code material#3/modifier}.
     */
    public List<String> table(Project before) {
        Stream<String> rows = moves.stream().map(move -> {
            Ref ref = move.resource();
            boolean isLocal = !before.types()
                    .get(ref.type())
                    .idAttribute()
                    .orElseThrow()
                    .getName()
                    .equals(move.attribute());
            String type = isLocal
                    ? IdLog.counter(
                            Ref.byId(
                                    ref.type(),
                                    before.index().find(ref).orElseThrow().id().getAsInt()),
                            move.attribute())
                    : ref.type();
            return type + "," + cell(ref.name()) + "," + move.from() + "," + move.to();
        });
        return Stream.concat(Stream.of("type,name,old,new"), rows).toList();
    }

    /** An apostrophe keeps a spreadsheet from taking a name for a formula. */
    private static String cell(String name) {
        String text = Wording.escapeControls(name).replaceFirst("^\\s*[=+@-]", "'$0");
        return text.matches("[^\",;]*") ? text : '"' + text.replace("\"", "\"\"") + '"';
    }
}
