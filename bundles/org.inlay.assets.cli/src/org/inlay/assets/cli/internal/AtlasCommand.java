package org.inlay.assets.cli.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.inlay.assets.atlas.AtlasFiles;
import org.inlay.assets.atlas.AtlasImage;
import org.inlay.assets.atlas.LooseImages;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Atlas;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code inlay atlas}. */
@CommandLine.Command(
        description = "Packs loose images into pages, with TexturePacker JSON and a libGDX atlas.",
        footer = "%nExample: inlay atlas art/sprites build/atlas --max-size 2048 --extrude 1")
public final class AtlasCommand extends Command {
    @Parameters(
            index = "0",
            paramLabel = "IMAGES_DIR",
            description = "PNG, BMP, JPEG, GIF and TGA files, at any depth.")
    private Path images;

    @Parameters(index = "1", paramLabel = "OUT", description = "The folder to write into.")
    private Path out;

    @Option(names = "--max-size", paramLabel = "PIXELS", description = "The longest side of a page; 1024 if left out.")
    private int maxSize = 1024;

    @Option(names = "--padding", paramLabel = "PIXELS", description = "The gap between two images; 2 if left out.")
    private int padding = 2;

    @Option(
            names = "--extrude",
            paramLabel = "PIXELS",
            description = "Repeats each image's edge so often; 0 if left out.")
    private int extrude;

    @Option(names = "--pot", description = "Makes each side of a page a power of two.")
    private boolean powerOfTwo;

    @Option(names = "--no-trim", description = "Keeps the transparent borders of the images.")
    private boolean untrimmed;

    @Mixin
    private Writing writing;

    @Override
    protected int run() {
        Atlas.Options options = options();
        Folder folder = new Folder(resolve(out));
        Set<String> earlier = AtlasFiles.earlier(folder);
        Set<Path> pages = earlier.stream().map(folder.root()::resolve).collect(Collectors.toSet());
        Folder source = new Folder(resolve(images));
        List<AtlasImage> read = LooseImages.read(source, pages::contains, options);
        Map<String, byte[]> files = AtlasFiles.write(read, options);
        read.stream()
                .map(image -> source.root().resolve(image.name()))
                .filter(file -> file.startsWith(folder.root()) && files.containsKey(folder.pathOf(file)))
                .forEach(file -> {
                    throw Refusal.of(
                            file + " is one of the images, and a page would overwrite it; choose another folder");
                });
        writing.finishOutside(
                this,
                folder,
                ChangeSet.replacing("Pack " + images, folder, earlier, files),
                List.of(),
                object("images", read.size()));
        return DONE;
    }

    private Atlas.Options options() {
        try {
            return new Atlas.Options(maxSize, padding, extrude, powerOfTwo, !untrimmed);
        } catch (IllegalArgumentException e) {
            throw Refusal.badInput(e.getMessage());
        }
    }
}
