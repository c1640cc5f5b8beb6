package org.inlay.sprites.cli.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.core.Draft;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.exchange.Report;
import org.inlay.core.files.ChangeSet;
import org.inlay.sprites.Origins;
import org.inlay.sprites.SpriteTypes;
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

    @Option(names = "--force", description = "Overwrites an image or a map that has been changed since.")
    private boolean force;

    @Mixin
    private Writing writing;

    @Override
    protected int run() {
        return writing.inTurn(resolve(directory), project -> {
            Report report = new Report();
            ChangeSet changes = new ChangeSet("Import Again", List.of());
            Project current = project;
            // One source may have made several sheets, which the first import brings up to date.
            for (Ref ref : named != null
                    ? List.of(parseRef(project, named, SpriteTypes.SHEET, SpriteTypes.MAP))
                    : Stream.of(SpriteTypes.SHEET, SpriteTypes.MAP)
                            .map(project.types()::get)
                            .flatMap(type -> project.index().entries(type).stream())
                            .map(Entry::ref)
                            .toList()) {
                if (named != null || current.resolve(ref).isPresent() && Origins.isStale(current, current.get(ref))) {
                    Draft draft = current.draft();
                    Origins.importAgain(draft, ref, force, report);
                    ChangeSet done = draft.changes(changes.label());
                    changes = changes.then(done);
                    current = current.after(done);
                }
            }
            writing.finish(this, project, changes, report.problems(), Map.of());
            return DONE;
        });
    }
}
