package org.inlay.graphics;

import java.util.List;
import java.util.Objects;
import org.inlay.graphics.aseprite.BlendMode;

/** A buffer, transparent at first, on which images are laid one over another. */
public final class Surface {
    private final int width;
    private final int height;
    private final int[] argb;

    public Surface(int width, int height) {
        this.width = width;
        this.height = height;
        this.argb = new int[Math.multiplyExact(width, height)];
    }

    /** Lays images over each other, the first one lowest, aligned at their bottom left corners. */
    public static Pixels stack(List<Pixels> layers) {
        if (layers.size() == 1) {
            return layers.get(0);
        }
        Surface surface = new Surface(
                layers.stream().mapToInt(Pixels::width).max().orElseThrow(),
                layers.stream().mapToInt(Pixels::height).max().orElseThrow());
        layers.forEach(layer -> surface.draw(layer, 0, surface.height - layer.height()));
        return surface.pixels();
    }

    /** Blends an image over what is there. What falls outside the surface is cut off. */
    public Surface draw(Pixels image, int left, int top) {
        int[] source = image.buffer();
        int from = Math.max(0, left);
        int to = Math.min(width, left + image.width());
        for (int y = Math.max(0, top); y < Math.min(height, top + image.height()); y++) {
            if (image.isOpaque() && from < to) {
                System.arraycopy(source, (y - top) * image.width() + from - left, argb, y * width + from, to - from);
                continue;
            }
            for (int x = from; x < to; x++) {
                argb[y * width + x] = over(source[(y - top) * image.width() + x - left], argb[y * width + x]);
            }
        }
        return this;
    }

    /** Blends an image with what is there, in a blend mode. What falls outside the surface is cut off. */
    public Surface draw(Pixels image, int left, int top, BlendMode mode) {
        if (mode == BlendMode.NORMAL) {
            return draw(image, left, top);
        }
        for (int y = Math.max(0, top); y < Math.min(height, top + image.height()); y++) {
            for (int x = Math.max(0, left); x < Math.min(width, left + image.width()); x++) {
                argb[y * width + x] = mode.blend(argb[y * width + x], image.argb(x - left, y - top), 255);
            }
        }
        return this;
    }

    /**
     * Copies an image without blending, so its transparent pixels keep their colours. The image must lie within the
     * surface.
     */
    public Surface put(Pixels image, int left, int top) {
        Objects.checkFromIndexSize(left, image.width(), width);
        for (int y = 0; y < image.height(); y++) {
            System.arraycopy(image.buffer(), y * image.width(), argb, (top + y) * width + left, image.width());
        }
        return this;
    }

    public Pixels pixels() {
        return new Pixels(width, height, argb.clone());
    }

    /** The buffer itself, row by row, for this package to read and clear. */
    int[] buffer() {
        return argb;
    }

    private static int over(int upper, int lower) {
        int alpha = upper >>> 24;
        if (alpha == 0) {
            return lower;
        }
        if (alpha == 255 || lower >>> 24 == 0) {
            return upper;
        }
        int upperWeight = alpha * 255;
        int lowerWeight = (lower >>> 24) * (255 - alpha);
        int total = upperWeight + lowerWeight;
        int result = (total + 127) / 255 << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            int sum = (upper >> shift & 255) * upperWeight + (lower >> shift & 255) * lowerWeight;
            result |= (sum + total / 2) / total << shift;
        }
        return result;
    }
}
