package org.inlay.interop.files;

import java.util.Optional;
import java.util.stream.Stream;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.Size;

/**
 * Where and how a picture is stored in an atlas.
 *
 * @param kept the size after trimming, before any rotation
 * @param trim the position of the trimmed part within the original picture
 */
public record Region(Pivot corner, Size kept, Turn turn, Pivot trim, Size whole) {
    /** How the picture is rotated in the atlas. */
    public enum Turn {
        NONE,
        CLOCKWISE,
        HALF,
        ANTICLOCKWISE
    }

    /**
     * Reads an entry of TexturePacker's or Aseprite's {@code frames}. A frame is larger than its trimmed size only with
     * Aseprite's inner padding.
     */
    public static Region of(Data entry) {
        Data frame = entry.get("frame");
        Size stored = size(frame);
        Optional<Data> trimmed = entry.find("spriteSourceSize");
        Size kept = trimmed.map(Region::size)
                .filter(size -> size.width() <= stored.width()
                        && stored.width() - size.width() == stored.height() - size.height())
                .orElse(stored);
        int padding = (stored.width() - kept.width()) / 2;
        return new Region(
                new Pivot(point(frame).x() + padding, point(frame).y() + padding),
                kept,
                entry.flag("rotated", false) ? Turn.CLOCKWISE : Turn.NONE,
                trimmed.map(Region::offset).orElse(new Pivot(0, 0)),
                entry.find("sourceSize").map(Region::size).orElse(kept));
    }

    public static Size size(Data rectangle) {
        return new Size(rectangle.integer("w", 0, Source.MAX_SIDE), rectangle.integer("h", 0, Source.MAX_SIDE));
    }

    public static Pivot point(Data point) {
        return new Pivot(
                point.integer("x", -Source.MAX_SIDE, Source.MAX_SIDE),
                point.integer("y", -Source.MAX_SIDE, Source.MAX_SIDE));
    }

    /** Cuts the picture out of its page, and undoes the rotation and the trimming. */
    public Pixels cut(Source source, String name, Pixels page) {
        return cut(source, name, page, Optional.empty());
    }

    /**
     * Cuts the picture out of its page, keeps only what lies inside its polygon if it has one, and undoes the rotation
     * and the trimming.
     */
    public Pixels cut(Source source, String name, Pixels page, Optional<Polygon> outline) {
        source.reserve(1, whole.width(), whole.height());
        Size stored = turn == Turn.NONE || turn == Turn.HALF ? kept : new Size(kept.height(), kept.width());
        if (corner.x() < 0
                || corner.y() < 0
                || corner.x() + stored.width() > page.width()
                || corner.y() + stored.height() > page.height()) {
            throw source.wrong(Wording.quote(name) + " lies outside the image, which has " + page.width() + "x"
                    + page.height() + " pixels; export both again");
        }
        if (kept.width() > whole.width() || kept.height() > whole.height()) {
            throw source.wrong(Wording.quote(name) + " is larger than it was before trimming");
        }
        if (kept.isEmpty()) {
            return Pixels.transparent(whole.width(), whole.height());
        }
        Pixels rectangle = page.crop(corner.x(), corner.y(), stored.width(), stored.height());
        Pixels part = outline.map(polygon -> polygon.cutOut(rectangle, corner)).orElse(rectangle);
        Pixels upright =
                switch (turn) {
                    case NONE -> part;
                    case CLOCKWISE -> part.mirrored().transposed();
                    case HALF -> part.mirrored().upsideDown();
                    case ANTICLOCKWISE -> part.transposed().mirrored();
                };
        return new Surface(whole.width(), whole.height())
                .draw(upright, trim.x(), trim.y())
                .pixels();
    }

    /**
     * Reads the trim offset. For a blank picture, some packers write a small negative offset as an unsigned number, or
     * the largest integer.
     */
    private static Pivot offset(Data trimmed) {
        return Stream.of("x", "y").anyMatch(axis -> trimmed.number(axis, 0) > Integer.MAX_VALUE - Source.MAX_SIDE)
                ? new Pivot(Source.MAX_SIDE, Source.MAX_SIDE)
                : point(trimmed);
    }
}
