package org.inlay.interop.sheets;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.inlay.core.Names;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.GifWriter;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.ImageFormat;
import org.inlay.graphics.ImageSequence;
import org.inlay.interop.art.ArtReader;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.Cel;
import org.inlay.interop.art.CelSequence;
import org.inlay.interop.files.ImportSource;

/** Reads one still or animated image, or all images in and below a folder. */
public final class ImagesReader implements ArtReader {
    @Override
    public Supplier<List<Artwork>> read(Request request) {
        ImportSource source = request.source();
        NamedCels cels = new NamedCels(source);
        if (Files.isDirectory(source.main())) {
            readFolder(source, cels);
        } else {
            add(source, source.main().getFileName().toString(), readFrames(source, source.main()), cels);
        }
        Artwork artwork = cels.artwork(EnumSet.of(cels.isTimed() ? Artwork.Trait.TIMED : Artwork.Trait.NAMED));
        return () -> List.of(artwork);
    }

    /**
     * Reads a folder's images. An unreadable file is reported and skipped; if none can be read, the first failure is
     * thrown.
     */
    private static void readFolder(ImportSource source, NamedCels cels) {
        List<String> paths = ImportSource.filesIn(source.main()).stream()
                .filter(path -> ImageFormat.named(path).isPresent())
                .toList();
        List<Refusal> failures = new ArrayList<>();
        for (String path : paths) {
            Path file = source.main().resolve(path);
            ImageSequence timedFrames;
            try {
                timedFrames = readFrames(source, file);
            } catch (Refusal unreadable) {
                failures.add(unreadable);
                source.skip(file, unreadable);
                continue;
            }
            add(source, path, timedFrames, cels);
        }
        if (!failures.isEmpty() && failures.size() == paths.size()) {
            throw failures.get(0);
        }
    }

    private static void add(ImportSource source, String path, ImageSequence image, NamedCels cels) {
        List<GifWriter.TimedFrame> timedFrames = image.frames();
        source.reservePixels(
                timedFrames.size(),
                timedFrames.get(0).pixels().width(),
                timedFrames.get(0).pixels().height());
        String name = path.replaceFirst("\\.[^./]*$", "");
        if (timedFrames.size() == 1) {
            cels.add(
                    ImageFormat.named(path).isPresent() ? path : name,
                    timedFrames.get(0).pixels(),
                    Optional.empty(),
                    OptionalLong.empty());
        } else {
            List<Cel> frames = IntStream.range(0, timedFrames.size())
                    .mapToObj(i -> cels.add(
                            name + "_" + i,
                            timedFrames.get(i).pixels(),
                            Optional.empty(),
                            OptionalLong.of(timedFrames.get(i).micros())))
                    .toList();
            if (stops(image)) {
                cels.addSequencePlayedOnce(
                        name,
                        Collections.nCopies(image.playCount(), frames).stream()
                                .flatMap(List::stream)
                                .toList());
            } else {
                cels.addSequence(name, frames);
            }
        }
    }

    /** Whether an image stops after so few plays that they can all become frames. */
    private static boolean stops(ImageSequence image) {
        return image.playCount() == 1
                || image.playCount() > 1
                        && (long) image.playCount() * image.frames().size() <= CelSequence.MAX_STEPS;
    }

    private static ImageSequence readFrames(ImportSource source, Path file) {
        try {
            byte[] bytes = source.readBytes(file);
            if (Names.extension(file.toString()).equals("tga")) {
                return new ImageSequence(
                        List.of(new GifWriter.TimedFrame(ImageFiles.decode(file.toString(), bytes), 0)), 0);
            }
            ImageSequence sequence = ImageSequence.decode(bytes, ImportSource.MAX_PIXELS);
            source.reportOmissions(file, ImageSequence.omissions(bytes));
            if (sequence.frames().size() > 1 && sequence.playCount() > 0 && !stops(sequence)) {
                source.reportOmissions(
                        file,
                        List.of("stops after " + Wording.count(sequence.playCount(), "run") + ", which is more than "
                                + CelSequence.MAX_STEPS + " frames, so its animation loops"));
            }
            return sequence;
        } catch (IOException e) {
            throw Refusal.cannotRead(file, e);
        }
    }
}
