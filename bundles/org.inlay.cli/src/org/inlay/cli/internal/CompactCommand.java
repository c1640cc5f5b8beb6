package org.inlay.cli.internal;

import java.nio.file.Path;
import java.util.List;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.core.problems.Wording;
import org.inlay.refactoring.Renumbering;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code inlay compact}. */
@CommandLine.Command(
        description = "Closes the holes in the ids, and prints the old and new ones as CSV.",
        footer =
                "%nWhatever stores ids outside the project must be updated from the table. Example: inlay compact Data > ids.csv")
public final class CompactCommand extends Command {

    @Parameters(paramLabel = "DIR", description = "The project.")
    private Path directory;

    @Mixin
    private Writing writing;

    @Override
    protected int run() {
        return writing.inTurn(resolve(directory), project -> {
            Renumbering compaction = Renumbering.compacting(project);
            List<String> table = compaction.table(project);
            writing.finishAside(
                    this,
                    project,
                    compaction.changes(),
                    object("moves", IdMoveJson.json(compaction.moves()), "released", compaction.released()));
            if (!isJson()) {
                table.forEach(terminal()::print);
                if (!compaction.released().isEmpty()) {
                    terminal()
                            .say(
                                    "These retired ids are free again, so nothing outside the project may still hold them: "
                                            + Wording.shortList(compaction.released(), 20));
                }
            }
            return DONE;
        });
    }
}
