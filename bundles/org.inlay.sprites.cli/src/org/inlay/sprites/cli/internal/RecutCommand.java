package org.inlay.sprites.cli.internal;

import java.nio.file.Path;
import java.util.Map;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.repaint.Recut;
import org.inlay.sprites.values.Size;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code inlay recut}. */
@CommandLine.Command(
        description = "Changes a sheet's cell size. Its sprites keep their ids and users.",
        footer = "%nExample: inlay recut Data sheet/hero 64x64 --dry-run")
public final class RecutCommand extends Command {

    @Parameters(index = "0", paramLabel = "DIR", description = "The project.")
    private Path directory;

    @Parameters(index = "1", paramLabel = "SHEET_REF", description = "The sheet.")
    private String sheet;

    @Parameters(index = "2", paramLabel = "WxH", description = "The new cell size.")
    private String size;

    @Option(
            names = "--anchor",
            paramLabel = "grid|pixels",
            description = "Whether a sprite keeps its row and column (the default) or its top left pixel.")
    private Recut.Anchor anchor = Recut.Anchor.GRID;

    @Mixin
    private Writing writing;

    @Override
    protected int run() {
        return writing.inTurn(resolve(directory), project -> {
            Recut recut = Recut.of(project, parseRef(project, sheet, SpriteTypes.SHEET), cell(), anchor);
            writing.finish(this, project, recut.changes(), recut.problems(), Map.of());
            return recut.problems().stream().anyMatch(Problem::isError) ? REFUSED : DONE;
        });
    }

    private Size cell() {
        try {
            return Size.parse(size);
        } catch (IllegalArgumentException e) {
            throw Refusal.badInput(Wording.quote(size) + " cannot be read: " + e.getMessage());
        }
    }
}
