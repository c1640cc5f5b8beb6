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
 * @param trimmedSize the size after trimming, before any rotation
 * @param trimOffset the position of the trimmed part within the original picture
 */
public record AtlasRegion(Pivot corner, Size trimmedSize, Rotation rotation, Pivot trimOffset, Size originalSize) {
    /** How the picture is rotated in the atlas. */
    public enum Rotation {
        NONE,
        CLOCKWISE,
        HALF,
        ANTICLOCKWISE
    }

    /**
     * Reads an entry of TexturePacker's or Aseprite's {@code frames}. A frame is larger than its trimmed size only with
     * Aseprite's inner padding.
     */
    public static AtlasRegion of(DataNode entry) {
        DataNode frame = entry.get("frame");
        Size stored = size(frame);
        Optional<DataNode> trimmed = entry.find("spriteSourceSize");
        Size kept = trimmed.map(AtlasRegion::size)
                .filter(size -> size.width() <= stored.width()
                        && stored.width() - size.width() == stored.height() - size.height())
                .orElse(stored);
        int padding = (stored.width() - kept.width()) / 2;
        return new AtlasRegion(
                new Pivot(point(frame).x() + padding, point(frame).y() + padding),
                kept,
                entry.flag("rotated", false) ? Rotation.CLOCKWISE : Rotation.NONE,
                trimmed.map(AtlasRegion::offset).orElse(new Pivot(0, 0)),
                entry.find("sourceSize").map(AtlasRegion::size).orElse(kept));
    }

    public static Size size(DataNode rectangle) {
        return new Size(
                rectangle.integer("w", 0, ImportSource.MAX_SIDE), rectangle.integer("h", 0, ImportSource.MAX_SIDE));
    }

    public static Pivot point(DataNode point) {
        return new Pivot(
                point.integer("x", -ImportSource.MAX_SIDE, ImportSource.MAX_SIDE),
                point.integer("y", -ImportSource.MAX_SIDE, ImportSource.MAX_SIDE));
    }

    /** Cuts the picture out of its page, and undoes the rotation and the trimming. */
    public Pixels cut(ImportSource source, String name, Pixels page) {
        return cut(source, name, page, Optional.empty());
    }

    /**
     * Cuts the picture out of its page, keeps only what lies inside its polygon if it has one, and undoes the rotation
     * and the trimming.
     */
    public Pixels cut(ImportSource source, String name, Pixels page, Optional<AtlasPolygon> outline) {
        source.reservePixels(1, originalSize.width(), originalSize.height());
        Size stored = rotation == Rotation.NONE || rotation == Rotation.HALF
                ? trimmedSize
                : new Size(trimmedSize.height(), trimmedSize.width());
        if (corner.x() < 0
                || corner.y() < 0
                || corner.x() + stored.width() > page.width()
                || corner.y() + stored.height() > page.height()) {
            throw source.refusal(Wording.quote(name) + " lies outside the image, which has " + page.width() + "x"
                    + page.height() + " pixels; export both again");
        }
        if (trimmedSize.width() > originalSize.width() || trimmedSize.height() > originalSize.height()) {
            throw source.refusal(Wording.quote(name) + " is larger than it was before trimming");
        }
        if (trimmedSize.isEmpty()) {
            return Pixels.transparent(originalSize.width(), originalSize.height());
        }
        Pixels rectangle = page.crop(corner.x(), corner.y(), stored.width(), stored.height());
        Pixels part = outline.map(polygon -> polygon.cutOut(rectangle, corner)).orElse(rectangle);
        Pixels upright =
                switch (rotation) {
                    case NONE -> part;
                    case CLOCKWISE -> part.mirrored().transposed();
                    case HALF -> part.mirrored().upsideDown();
                    case ANTICLOCKWISE -> part.transposed().mirrored();
                };
        return new Surface(originalSize.width(), originalSize.height())
                .draw(upright, trimOffset.x(), trimOffset.y())
                .pixels();
    }

    /**
     * Reads the trim offset. For a blank picture, some packers write a small negative offset as an unsigned number, or
     * the largest integer.
     */
    private static Pivot offset(DataNode trimmed) {
        return Stream.of("x", "y").anyMatch(axis -> trimmed.number(axis, 0) > Integer.MAX_VALUE - ImportSource.MAX_SIDE)
                ? new Pivot(ImportSource.MAX_SIDE, ImportSource.MAX_SIDE)
                : point(trimmed);
    }
}
