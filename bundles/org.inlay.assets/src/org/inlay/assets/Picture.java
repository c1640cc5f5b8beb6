package org.inlay.assets;

import org.inlay.assets.values.Alignment;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Painter;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.model.Sprite;

/** An image with its pivot, the point by which a game positions it. */
public record Picture(Pixels pixels, Alignment pivot) {
    /** Returns an image whose pivot is its top left corner. */
    public static Picture cornered(Pixels pixels) {
        return new Picture(pixels, new Alignment(0, 0));
    }

    /** Returns a sprite's image and pivot. The pivot defaults to the middle. */
    public static Picture of(Painter painter, Sprite sprite) {
        Pixels pixels = painter.sprite(sprite);
        return new Picture(
                pixels,
                painter.resolved(sprite, Sprite.class)
                        .flatMap(Sheets::pivotOf)
                        .map(pivot -> Alignment.at(pivot.x(), pivot.y(), pixels.width(), pixels.height()))
                        .orElse(Alignment.MIDDLE));
    }

    public Picture mirrored() {
        return new Picture(pixels.mirrored(), pivot.mirrored());
    }
}
