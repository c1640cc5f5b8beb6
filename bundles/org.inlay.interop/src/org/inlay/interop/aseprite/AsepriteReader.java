package org.inlay.interop.aseprite;

import java.util.List;
import java.util.function.Supplier;
import org.inlay.core.Names;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Gif;
import org.inlay.graphics.Pixels;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.Reader;
import org.inlay.interop.files.Data;
import org.inlay.interop.files.Region;
import org.inlay.interop.files.Source;
import org.inlay.sprites.values.Size;

/** Reads an {@code .aseprite} file, or a JSON export with its image. */
public final class AsepriteReader implements Reader {
    private static final int LONGEST_MILLIS = 3_600_000;

    @Override
    public Supplier<List<Artwork>> read(Request request) {
        Source source = request.source();
        Artwork artwork = (Names.extension(source.main().toString()).startsWith("ase")
                        ? AseFile.read(source)
                        : export(source))
                .artwork(source);
        return () -> List.of(artwork);
    }

    private static Drawing export(Source source) {
        Data root = source.data(source.main());
        List<Data> entries = root.get("frames").children();
        Data meta = root.find("meta").orElse(root);
        Pixels page = source.image(Source.find(
                source.main(),
                meta.text("image", Names.stem(source.main().getFileName().toString()) + ".png")));
        meta.find("size")
                .map(Region::size)
                .filter(size -> !size.equals(new Size(page.width(), page.height())))
                .ifPresent(size -> source.warn("the image has " + page.width() + "x" + page.height()
                        + " pixels, and was exported with " + size + "; it may be of another export"));
        return new Drawing(
                entries.stream()
                        .map(entry -> new Gif.Shot(
                                Region.of(entry).cut(source, entry.text("filename", entry.name()), page),
                                1000L * Math.max(1, entry.integer("duration", 0, LONGEST_MILLIS, 100))))
                        .toList(),
                meta.within("frameTags").stream().map(AsepriteReader::tag).toList(),
                meta.within("slices").stream()
                        .map(slice -> new Drawing.Slice(
                                slice.text("name", ""),
                                slice.within("keys").stream()
                                        .map(key -> new Drawing.Key(
                                                key.integer("frame", 0, Integer.MAX_VALUE),
                                                Region.point(key.get("bounds")),
                                                Region.size(key.get("bounds")),
                                                key.find("pivot").map(Region::point)))
                                        .toList()))
                        .toList());
    }

    private static Drawing.Tag tag(Data tag) {
        String direction = tag.word("direction", "forward");
        if (!Drawing.DIRECTIONS.contains(direction)) {
            throw tag.wrong("the direction " + Wording.quote(direction) + " is none of "
                    + String.join(", ", Drawing.DIRECTIONS));
        }
        return new Drawing.Tag(
                tag.text("name", ""),
                tag.integer("from", 0, Integer.MAX_VALUE),
                tag.integer("to", 0, Integer.MAX_VALUE),
                direction);
    }
}
