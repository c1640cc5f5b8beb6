package org.inlay.versions.pictures;

import org.inlay.graphics.Pixels;

/**
 * A frame as an {@link Illustrator} gives it, before it is aligned with the others.
 *
 * @param x with {@code y}, the top left of the pixels, from an origin that all frames of a pair share
 * @param micros how long it shows
 */
public record PlacedFrame(Pixels pixels, int x, int y, long micros) {
    /** Places a frame with its bottom left corner on the origin. */
    public static PlacedFrame standing(Pixels pixels, long micros) {
        return new PlacedFrame(pixels, 0, -pixels.height(), micros);
    }

    ImageArea area() {
        return ImageArea.of(pixels).moved(x, y);
    }
}
