package org.inlay.interop.sheets;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.inlay.core.Names;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Gif;
import org.inlay.graphics.ImageFormat;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.Reader;
import org.inlay.interop.art.Sequence;
import org.inlay.interop.files.Source;

/** Reads one image or animated GIF, or all that a folder and those below it hold. */
public final class ImagesReader implements Reader {
    @Override
    public Supplier<List<Artwork>> read(Request request) {
        Source source = request.source();
        boolean isFolder = Files.isDirectory(source.main());
        Folder folder = new Folder(isFolder ? source.main() : source.main().getParent());
        List<String> files = isFolder
                ? Source.filesIn(source.main()).stream()
                        .filter(path -> ImageFormat.named(path).isPresent())
                        .toList()
                : List.of(folder.pathOf(source.main()));
        NamedCels cels = new NamedCels(source);
        Set<Artwork.Trait> traits = EnumSet.noneOf(Artwork.Trait.class);
        for (String path : files) {
            List<Gif.Shot> shots = shots(source, folder.root().resolve(path));
            String name = path.replaceFirst("\\.[^./]*$", "");
            source.reserve(
                    shots.size(),
                    shots.get(0).pixels().width(),
                    shots.get(0).pixels().height());
            if (shots.size() == 1) {
                cels.add(path, shots.get(0).pixels(), Optional.empty());
            } else {
                traits.add(Artwork.Trait.TIMED);
                cels.list(
                        name,
                        IntStream.range(0, shots.size())
                                .mapToObj(i -> new Sequence.Step(
                                        cels.add(name + "_" + i, shots.get(i).pixels(), Optional.empty()),
                                        shots.get(i).micros()))
                                .toList());
            }
        }
        if (traits.isEmpty()) {
            traits.add(Artwork.Trait.NAMED);
        }
        Artwork artwork = cels.artwork(traits);
        return () -> List.of(artwork);
    }

    private static List<Gif.Shot> shots(Source source, Path file) {
        try {
            return Names.extension(file.toString()).equals("gif")
                    ? Gif.decode(source.bytes(file), Source.MAX_PIXELS)
                    : List.of(new Gif.Shot(source.image(file), 0));
        } catch (IOException e) {
            throw Refusal.cannotRead(file, e);
        }
    }
}
