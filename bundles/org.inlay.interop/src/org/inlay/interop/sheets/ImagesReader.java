package org.inlay.interop.sheets;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.inlay.core.Names;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Gif;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.ImageFormat;
import org.inlay.graphics.ImageSequence;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.Reader;
import org.inlay.interop.files.Source;

/** Reads one still or animated image, or all images in and below a folder. */
public final class ImagesReader implements Reader {
    @Override
    public Supplier<List<Artwork>> read(Request request) {
        Source source = request.source();
        NamedCels cels = new NamedCels(source);
        if (Files.isDirectory(source.main())) {
            readFolder(source, cels);
        } else {
            add(source, source.main().getFileName().toString(), shots(source, source.main()), cels);
        }
        Artwork artwork = cels.artwork(EnumSet.of(cels.isTimed() ? Artwork.Trait.TIMED : Artwork.Trait.NAMED));
        return () -> List.of(artwork);
    }

    /**
     * Reads a folder's images. An unreadable file is reported and skipped; if none can be read, the first failure is
     * thrown.
     */
    private static void readFolder(Source source, NamedCels cels) {
        List<String> paths = Source.filesIn(source.main()).stream()
                .filter(path -> ImageFormat.named(path).isPresent())
                .toList();
        List<Refusal> failures = new ArrayList<>();
        for (String path : paths) {
            Path file = source.main().resolve(path);
            List<Gif.Shot> shots;
            try {
                shots = shots(source, file);
            } catch (Refusal unreadable) {
                failures.add(unreadable);
                source.skip(file, unreadable);
                continue;
            }
            add(source, path, shots, cels);
        }
        if (!failures.isEmpty() && failures.size() == paths.size()) {
            throw failures.get(0);
        }
    }

    private static void add(Source source, String path, List<Gif.Shot> shots, NamedCels cels) {
        source.reserve(
                shots.size(),
                shots.get(0).pixels().width(),
                shots.get(0).pixels().height());
        String name = path.replaceFirst("\\.[^./]*$", "");
        if (shots.size() == 1) {
            cels.add(
                    ImageFormat.named(path).isPresent() ? path : name,
                    shots.get(0).pixels(),
                    Optional.empty(),
                    OptionalLong.empty());
        } else {
            cels.list(
                    name,
                    IntStream.range(0, shots.size())
                            .mapToObj(i -> cels.add(
                                    name + "_" + i,
                                    shots.get(i).pixels(),
                                    Optional.empty(),
                                    OptionalLong.of(shots.get(i).micros())))
                            .toList());
        }
    }

    private static List<Gif.Shot> shots(Source source, Path file) {
        try {
            byte[] bytes = source.bytes(file);
            if (Names.extension(file.toString()).equals("tga")) {
                return List.of(new Gif.Shot(ImageFiles.decode(file.toString(), bytes), 0));
            }
            ImageSequence sequence = ImageSequence.decode(bytes, Source.MAX_PIXELS);
            source.reportOmissions(file, ImageSequence.omissions(bytes));
            if (sequence.shots().size() > 1 && sequence.plays() > 0) {
                source.reportOmissions(
                        file,
                        List.of("stops after " + Wording.count(sequence.plays(), "run")
                                + ", and its animation loops unless the game stops it"));
            }
            return sequence.shots();
        } catch (IOException e) {
            throw Refusal.cannotRead(file, e);
        }
    }
}
