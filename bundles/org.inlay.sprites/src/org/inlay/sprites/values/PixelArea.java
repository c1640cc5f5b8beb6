package org.inlay.sprites.values;

/** A rectangle of whole pixels, with y down. */
public record PixelArea(int x, int y, int width, int height) {
    public int right() {
        return x + width;
    }

    public int bottom() {
        return y + height;
    }

    public boolean intersects(PixelArea other) {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    public PixelArea expanded(int margin) {
        return new PixelArea(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }

    /** Returns the area that this covers in a picture that is reduced by a factor. */
    public PixelArea reduced(int factor) {
        int left = Math.floorDiv(x, factor);
        int top = Math.floorDiv(y, factor);
        return new PixelArea(
                left, top, -Math.floorDiv(-right(), factor) - left, -Math.floorDiv(-bottom(), factor) - top);
    }
}
