package org.inlay.versions.pictures;

import java.util.Optional;
import org.inlay.graphics.Pixels;

/** A rectangle of whole pixels, with y down. */
public record ImageArea(int x, int y, int width, int height) {
    public static ImageArea of(Pixels pixels) {
        return new ImageArea(0, 0, pixels.width(), pixels.height());
    }

    public int right() {
        return x + width;
    }

    public int bottom() {
        return y + height;
    }

    public ImageArea union(ImageArea other) {
        return between(
                Math.min(x, other.x),
                Math.min(y, other.y),
                Math.max(right(), other.right()),
                Math.max(bottom(), other.bottom()));
    }

    public Optional<ImageArea> intersection(ImageArea other) {
        return Optional.of(between(
                        Math.max(x, other.x),
                        Math.max(y, other.y),
                        Math.min(right(), other.right()),
                        Math.min(bottom(), other.bottom())))
                .filter(common -> common.width > 0 && common.height > 0);
    }

    public ImageArea moved(int right, int down) {
        return new ImageArea(x + right, y + down, width, height);
    }

    public ImageArea expanded(int margin) {
        return between(x - margin, y - margin, right() + margin, bottom() + margin);
    }

    /** Returns the area that this covers in a picture that is reduced by a factor. */
    public ImageArea reduced(int factor) {
        return between(
                Math.floorDiv(x, factor),
                Math.floorDiv(y, factor),
                -Math.floorDiv(-right(), factor),
                -Math.floorDiv(-bottom(), factor));
    }

    private static ImageArea between(int left, int top, int right, int bottom) {
        return new ImageArea(left, top, right - left, bottom - top);
    }
}
