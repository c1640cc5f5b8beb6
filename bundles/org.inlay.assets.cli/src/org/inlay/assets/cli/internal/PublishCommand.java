package org.inlay.assets.cli.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.inlay.assets.Assets;
import org.inlay.assets.TilesetPublisher;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.Tileset;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.core.Ref;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code inlay publish}. */
@CommandLine.Command(
        description = "Makes a sheet of a tileset's tiles, or brings that sheet up to date.",
        footer = "%nExample: inlay publish Data asset/flowers")
public final class PublishCommand extends Command {
    @Parameters(index = "0", paramLabel = "DIR", description = "The project.")
    private Path directory;

    @Parameters(index = "1", paramLabel = "ASSET_REF", description = "The tileset.")
    private String tileset;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "Makes a new sheet of this name. The first is otherwise named after the asset.")
    private String name;

    @Mixin
    private Writing writing;

    @Override
    protected int run() {
        return writing.inTurn(resolve(directory), project -> {
            Ref ref = parseRef(project, tileset, Assets.TYPE);
            boolean hasSheet = project.get(ref) instanceof Asset asset
                    && asset.getContent() instanceof Tileset content
                    && content.getPublished() != null;
            writing.finish(
                    this,
                    project,
                    hasSheet && name == null
                            ? TilesetPublisher.republish(project, ref)
                            : TilesetPublisher.publishNew(project, ref, Objects.requireNonNullElse(name, ref.name())),
                    List.of(),
                    Map.of());
            return DONE;
        });
    }
}
