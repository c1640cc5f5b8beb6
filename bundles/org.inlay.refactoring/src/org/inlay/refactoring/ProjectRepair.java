package org.inlay.refactoring;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.inlay.core.Document;
import org.inlay.core.Draft;
import org.inlay.core.Entry;
import org.inlay.core.Fix;
import org.inlay.core.IdMove;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.ExportLog;
import org.inlay.core.internal.check.ProjectChecker;
import org.inlay.core.internal.plugins.PluginGuard;
import org.inlay.core.problems.Problem;
import org.inlay.refactoring.types.OrphanFixes;

/**
 * All the safe fixes of a project as one change set: first for the clashes that a merge leaves, then for other
 * problems.
 *
 * @param fixes the labels of the applied fixes, other than those for clashes
 * @param doubts what could not be decided; each such clash is left as it is, and still fails the check
 */
public record ProjectRepair(ChangeSet changes, List<IdMove> moves, List<String> fixes, List<Problem> doubts) {

    static final String UNDECIDED = "undecided";

    private static final int ROUNDS = 3;

    /** @param kept resources that keep their ids, whatever is published; a document includes its parts */
    public static ProjectRepair of(Project project, IdBaseline published, Set<Ref> kept) {
        List<IdMove> moves = new ArrayList<>();
        List<Problem> doubts = new ArrayList<>();
        List<String> fixes = new ArrayList<>();
        List<Problem> problems = project.problems();
        List<Ref> clashing = problems.stream()
                .filter(problem -> ProjectChecker.CLASHES.contains(problem.rule()))
                .flatMap(problem -> project.index().inFile(problem.location().file()).stream())
                .map(Entry::ref)
                .distinct()
                .toList();

        // A type is registered before the types that build on it, and their content can be compared only once its
        // clashes are resolved.
        List<Consumer<Draft>> steps = new ArrayList<>(orphanSteps(fixes));
        for (ResourceType type :
                clashing.isEmpty() ? List.<ResourceType>of() : project.types().all()) {
            steps.add(draft -> {
                IdClashResolver idClashes = new IdClashResolver(draft.project(), published, kept);
                List<String> renumbered = new ArrayList<>();
                clashing.stream()
                        .filter(ref -> ref.type().equals(type.name()))
                        .flatMap(ref -> draft.project().document(ref).filter(Document::isReadable).stream())
                        .forEach(document -> renumbered.addAll(
                                new LocalClashResolver(draft, document, published, idClashes, moves, doubts)
                                        .resolve()));
                draft.project()
                        .folder()
                        .read(ExportLog.FILE)
                        .filter(log -> !renumbered.isEmpty())
                        .ifPresent(log -> draft.write(ExportLog.FILE, ExportLog.extended(log, renumbered)));
            });
            type.idAttribute()
                    .filter(id -> project.target().usesIds())
                    .ifPresent(id -> steps.add(draft ->
                            new IdClashResolver(draft.project(), published, kept).resolve(type, draft, moves, doubts)));
        }
        // Several rounds are needed: a file's name is fixed first, then its keys, and only then can its values be
        // checked.
        Consumer<Draft> safeFixes = draft -> Fixes.safe(draft.project()).stream()
                .filter(fix ->
                        !fixes.contains(fix.label()) && (doubts.isEmpty() || avoidsClashes(fix, draft.project())))
                .forEachOrdered(fix -> {
                    PluginGuard.run(fix.change(), () -> fix.change().accept(draft));
                    fixes.add(fix.label());
                });
        steps.addAll(Collections.nCopies(ROUNDS, safeFixes));

        ChangeSet changes = new ChangeSet("Fix Problems", List.of());
        Project current = project;
        for (Consumer<Draft> step : steps) {
            Draft draft = current.draft();
            step.accept(draft);
            ChangeSet done = draft.changes(changes.label());
            changes = changes.then(done);
            current = done.isEmpty() ? current : current.after(done);
        }
        return new ProjectRepair(changes, moves, fixes, doubts);
    }

    /**
     * These come first, so that the later steps see all references. A value that is moved may have orphans within it.
     */
    private static List<Consumer<Draft>> orphanSteps(List<String> fixes) {
        List<Consumer<Draft>> steps = new ArrayList<>();
        steps.addAll(Collections.nCopies(ROUNDS, draft -> fixes.addAll(OrphanFixes.findLostDocuments(draft))));
        steps.addAll(Collections.nCopies(ROUNDS, draft -> fixes.addAll(OrphanFixes.moveToRespeltNames(draft))));
        return steps;
    }

    /** A fix must wait if it edits a document whose parts still share a number, since it may mean either part. */
    private static boolean avoidsClashes(Fix fix, Project project) {
        List<String> changed = fix.changes(project).paths();
        return project.problems().stream()
                .noneMatch(problem -> problem.rule().equals("number-clash")
                        && changed.contains(problem.location().file()));
    }
}
