package org.inlay.sprites.cli.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.edits.SheetEdits;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code inlay generate}. */
@CommandLine.Command(
        description = "Gives every cell of a sheet that has no sprite one.",
        footer = "%nExample: inlay generate Data sheet/hero")
public final class GenerateCommand extends Command {
    @Parameters(index = "0", paramLabel = "DIR", description = "The project.")
    private Path directory;

    @Parameters(index = "1", paramLabel = "SHEET_REF", description = "The sheet.")
    private String sheet;

    @Mixin
    private Writing writing;

    @Override
    protected int run() {
        return writing.inTurn(resolve(directory), project -> {
            writing.finish(
                    this,
                    project,
                    SheetEdits.generate(project, parseRef(project, sheet, SpriteTypes.SHEET)),
                    List.of(),
                    Map.of());
            return DONE;
        });
    }
}
