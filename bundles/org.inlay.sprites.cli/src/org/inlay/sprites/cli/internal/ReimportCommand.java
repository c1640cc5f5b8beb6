package org.inlay.sprites.cli.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.core.Draft;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.exchange.Report;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.imports.ImportConflicts;
import org.inlay.sprites.imports.Origins;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code inlay reimport}. */
@CommandLine.Command(
        description = "Imports again whatever has changed at its source.",
        footer = "%nExample: inlay reimport Data")
public final class ReimportCommand extends Command {
    @Parameters(index = "0", paramLabel = "DIR", description = "The project.")
    private Path directory;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "REF",
            description = "One sheet or map, which is imported whether it is stale or not.")
    private String named;

    @Option(names = "--force", description = "Takes the source's side wherever both it and you have changed one thing.")
    private boolean force;

    @Option(
            names = "--prefer",
            paramLabel = "SIDE",
            description = "project or source: the side to take of each such conflict.")
    private String prefer;

    @Option(names = "--from", paramLabel = "SOURCE", description = "Where the source of REF lies now, if it has moved.")
    private Path from;

    @Mixin
    private Writing writing;

    @Override
    protected int run() {
        if (from != null && named == null) {
            throw Refusal.badInput(
                    "--from needs the sheet or the map whose source has moved; name it after the project");
        }
        Map<String, String> options = new HashMap<>(force ? Map.of(Origins.FORCE, "true") : Map.of());
        Optional.ofNullable(prefer).ifPresent(side -> options.put(Origins.PREFER, side));
        return writing.inTurn(resolve(directory), project -> {
            Report report = new Report();
            ChangeSet changes = new ChangeSet("Import Again", List.of());
            Project current = project;
            List<Problem> conflicts = new ArrayList<>();
            // Check each resource against the changes so far: one import may update several sheets of the same source.
            for (Ref ref : named != null
                    ? List.of(parseRef(project, named, SpriteTypes.SHEET, SpriteTypes.MAP))
                    : Stream.of(SpriteTypes.SHEET, SpriteTypes.MAP)
                            .map(project.types()::get)
                            .flatMap(type -> project.index().entries(type).stream())
                            .map(Entry::ref)
                            .toList()) {
                if (named != null || current.resolve(ref).isPresent() && Origins.isStale(current, current.get(ref))) {
                    Draft draft = current.draft();
                    try {
                        Origins.importAgain(
                                draft, ref, Optional.ofNullable(from).map(this::resolve), options);
                        draft.report().problems().forEach(report::add);
                    } catch (Refusal refusal) {
                        if (ImportConflicts.listedIn(refusal).isEmpty()) {
                            throw refusal;
                        }
                        conflicts.addAll(ImportConflicts.listedIn(refusal));
                        continue;
                    }
                    ChangeSet done = draft.changes(changes.label());
                    changes = changes.then(done);
                    current = current.after(done);
                }
            }
            if (!conflicts.isEmpty()) {
                throw ImportConflicts.refusal(conflicts);
            }
            writing.finish(this, project, changes, report.problems(), Map.of());
            return DONE;
        });
    }
}
