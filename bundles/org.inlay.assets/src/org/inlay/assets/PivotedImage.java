package org.inlay.assets;

import org.inlay.assets.values.Alignment;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Sprite;

/** An image with its pivot, the point by which a game positions it. */
public record PivotedImage(Pixels pixels, Alignment pivot) {
    /** Returns an image whose pivot is its top left corner. */
    public static PivotedImage withTopLeftPivot(Pixels pixels) {
        return new PivotedImage(pixels, new Alignment(0, 0));
    }

    /** Returns a sprite's image and pivot. The pivot defaults to the middle. */
    public static PivotedImage of(SpritePainter painter, Sprite sprite) {
        Pixels pixels = painter.sprite(sprite);
        return new PivotedImage(
                pixels,
                painter.resolved(sprite, Sprite.class)
                        .flatMap(Sheets::pivotOf)
                        .map(pivot -> Alignment.at(pivot.x(), pivot.y(), pixels.width(), pixels.height()))
                        .orElse(Alignment.MIDDLE));
    }

    public PivotedImage mirrored() {
        return new PivotedImage(pixels.mirrored(), pivot.mirrored());
    }
}
