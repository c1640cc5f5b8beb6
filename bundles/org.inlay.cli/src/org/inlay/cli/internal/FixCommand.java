package org.inlay.cli.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.refactoring.IdBaseline;
import org.inlay.refactoring.ProjectRepair;
import org.inlay.refactoring.types.OrphanFixes;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code inlay fix}. */
@CommandLine.Command(
        description = "Settles the clashes that a merge leaves, and applies the other safe fixes.",
        footer = "%nExample: inlay fix Data --published ../main/Data")
public final class FixCommand extends Command {

    @Parameters(paramLabel = "DIR", description = "The project.")
    private Path directory;

    @Option(
            names = "--published",
            paramLabel = "DATA_DIR",
            description =
                    "The project or the built Data folder that servers have. What is in it keeps its ids. By default, the last build here.")
    private Path published;

    @Option(names = "--keep", paramLabel = "REF", description = "Keeps its id, whatever is published. May be repeated.")
    private List<String> keep = new ArrayList<>();

    @Option(
            names = "--move",
            paramLabel = "CLASS.OLD=NEW",
            description = "Gives orphaned values another field, literal or kind. May be repeated.")
    private Map<String, String> move = new LinkedHashMap<>();

    @Option(names = "--remove", paramLabel = "CLASS.OLD", description = "Removes orphaned values. May be repeated.")
    private List<String> remove = new ArrayList<>();

    @Mixin
    private Writing writing;

    @Override
    protected int run() {
        return writing.inTurn(resolve(directory), project -> {
            ChangeSet asked = askedFor(project);
            ProjectRepair repair = ProjectRepair.of(
                    asked.isEmpty() ? project : project.after(asked),
                    published == null ? IdBaseline.lastBuildOf(project) : IdBaseline.in(new Folder(resolve(published))),
                    keep.stream().map(text -> kept(project, text)).collect(Collectors.toSet()));
            ChangeSet changes = asked.then(repair.changes());
            Project after = project.after(changes);
            List<Problem> left = Stream.of(
                            repair.doubts(),
                            after.problems().stream().filter(Problem::isError).toList(),
                            OrphanFixes.undecided(after))
                    .flatMap(List::stream)
                    .toList();
            writing.finish(
                    this,
                    project,
                    changes,
                    left,
                    object("moves", IdMoveJson.json(repair.moves()), "fixes", repair.fixes()));
            if (!isJson()) {
                Stream.concat(repair.moves().stream(), repair.fixes().stream()).forEach(terminal()::print);
            }
            return left.isEmpty() ? DONE : REFUSED;
        });
    }

    private ChangeSet askedFor(Project project) {
        ChangeSet changes = new ChangeSet("Fix Problems", List.of());
        for (String orphans : move.keySet()) {
            changes = changes.then(OrphanFixes.move(project.after(changes), orphans, move.get(orphans)));
        }
        for (String orphans : remove) {
            changes = changes.then(OrphanFixes.remove(project.after(changes), orphans));
        }
        return changes;
    }

    private static Ref kept(Project project, String text) {
        if (Ref.parse(text).filter(ref -> ref.id().isPresent()).isPresent()) {
            throw Refusal.badInput(
                    "in a clash " + text + " means both; give --keep the name of the one that keeps the id");
        }
        return parseRef(project, text);
    }
}
