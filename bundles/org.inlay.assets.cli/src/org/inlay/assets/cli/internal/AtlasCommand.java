package org.inlay.assets.cli.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.inlay.assets.atlas.AtlasImage;
import org.inlay.assets.atlas.AtlasWriter;
import org.inlay.assets.atlas.ImageFolderReader;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.core.exchange.Report;
import org.inlay.core.files.Folder;
import org.inlay.core.output.OutputFolder;
import org.inlay.core.output.PendingOutput;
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

    @Option(names = "--force", description = "Replaces files in OUT that Inlay did not write, and keeps a backup.")
    private boolean force;

    @Mixin
    private Writing writing;

    @Override
    protected int run() {
        Atlas.Options options = options();
        OutputFolder folder = new OutputFolder(resolve(out));
        Path source = resolve(images);
        Report report = new Report();
        List<AtlasImage> read = ImageFolderReader.read(
                new Folder(source), file -> folder.isUnchangedOutput(AtlasWriter.NAME, file), options, report);
        PendingOutput output = folder.prepare(AtlasWriter.NAME, AtlasWriter.write(read, options));
        // Refused even with --force: an old page that was read as an input image would be packed into the new page.
        Set<Path> packed =
                read.stream().map(image -> source.resolve(image.name())).collect(Collectors.toSet());
        output.changes().paths().stream()
                .map(output.folder().root()::resolve)
                .filter(packed::contains)
                .forEach(file -> {
                    throw Refusal.of(
                            file + " is one of the images, and a page would overwrite it; choose another folder");
                });
        writing.finish(this, output, force, report.problems(), object("images", read.size()));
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
