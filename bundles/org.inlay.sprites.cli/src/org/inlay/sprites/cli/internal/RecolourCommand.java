package org.inlay.sprites.cli.internal;

import java.nio.file.Path;
import java.util.List;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.core.Ref;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.recolour.ColourTable;
import org.inlay.sprites.recolour.Recolour;
import org.inlay.sprites.recolour.RecolourState;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code inlay recolour}. */
@CommandLine.Command(
        description = "Derives a sheet in other colours, with copies of its animations.",
        footer = "%nExample: inlay recolour Data sheet/hero guard --colours 3b6fd4=c03030,2a4f9e=802020")
public final class RecolourCommand extends Command {
    @Parameters(index = "0", paramLabel = "DIR", description = "The project.")
    private Path directory;

    @Parameters(index = "1", paramLabel = "SHEET_REF", description = "The source.")
    private String source;

    @Parameters(
            index = "2",
            paramLabel = "NAME",
            description = "The new sheet, or a recoloured one that is to get these colours.")
    private String name;

    @Option(
            names = "--colours",
            required = true,
            split = ",",
            paramLabel = "FROM=TO",
            description = "A colour and its replacement, each as rrggbb.")
    private List<String> colours;

    @Option(names = "--force", description = "Replaces a recoloured image that has been painted on.")
    private boolean force;

    @Mixin
    private Writing writing;

    @Override
    protected int run() {
        ColourTable table = ColourTable.parse(colours);
        return writing.inTurn(resolve(directory), project -> {
            Ref from = parseRef(project, source, SpriteTypes.SHEET);
            Ref ref = new Ref(SpriteTypes.SHEET, name);
            boolean exists = project.resolve(ref)
                    .map(Sheet.class::cast)
                    .flatMap(RecolourState::sourceOf)
                    .filter(project.get(from)::equals)
                    .isPresent();
            writing.finish(
                    this,
                    project,
                    exists ? Recolour.change(project, ref, table, force) : Recolour.create(project, from, name, table),
                    List.of(),
                    object("sheet", ref));
            return DONE;
        });
    }
}
