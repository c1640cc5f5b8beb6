package org.inlay.bake.rig;

import java.util.ArrayList;
import java.util.List;
import org.inlay.graphics.Pixels;

/** An image with its mipmaps, which keep small triangles from shimmering. */
public final class Texture {
    private static final int LOW_BYTES = 0x00FF00FF;

    /** How coordinates beyond the image's edge are treated. */
    public enum Wrap {
        REPEAT,
        CLAMP,
        MIRROR;

        int apply(int index, int size) {
            if (index >= 0 && index < size) {
                return index;
            }
            int twice = Math.floorMod(index, 2 * size);
            return this == CLAMP
                    ? Math.max(0, Math.min(size - 1, index))
                    : this == MIRROR && twice >= size ? 2 * size - 1 - twice : twice % size;
        }
    }

    private final List<Pixels> levels = new ArrayList<>();
    private final Wrap wrapU;
    private final Wrap wrapV;
    private final boolean isSmooth;
    private final boolean cutsOut;

    /**
     * @param cutsOut whether alpha cuts holes in the surface. The colour of a hole then never bleeds into its
     *     neighbours.
     */
    public Texture(Pixels image, Wrap wrapU, Wrap wrapV, boolean isSmooth, boolean cutsOut) {
        this.wrapU = wrapU;
        this.wrapV = wrapV;
        this.cutsOut = cutsOut;
        this.isSmooth = isSmooth && !cutsOut;
        Pixels level = image;
        for (levels.add(level); level.area() > 1; levels.add(level)) {
            level = halved(level, cutsOut);
        }
    }

    public boolean cutsOut() {
        return cutsOut;
    }

    /**
     * Returns the mipmap for a triangle that covers the fraction {@code share} of the image and the given number of
     * samples.
     */
    public Pixels mipmapLevel(float share, float samples) {
        return levels.get(Math.max(
                0,
                Math.min(
                        levels.size() - 1,
                        Math.getExponent(share * levels.get(0).area() / samples) / 2)));
    }

    public int sample(Pixels level, float u, float v) {
        // In 256ths of a pixel. Bilinear filtering measures from the centre of the first pixel.
        int x = floor(u * level.width() * 256) - (isSmooth ? 128 : 0);
        int y = floor(v * level.height() * 256) - (isSmooth ? 128 : 0);
        int left = wrapU.apply(x >> 8, level.width());
        int top = wrapV.apply(y >> 8, level.height());
        if (!isSmooth) {
            return level.argb(left, top);
        }
        int right = wrapU.apply((x >> 8) + 1, level.width());
        int bottom = wrapV.apply((y >> 8) + 1, level.height());
        return mix(
                mix(level.argb(left, top), level.argb(right, top), x & 255),
                mix(level.argb(left, bottom), level.argb(right, bottom), x & 255),
                y & 255);
    }

    /** Commands run with Java's quick compiler only, under which {@link Math#floor} is slow. */
    private static int floor(float value) {
        int whole = (int) value;
        return value < whole && whole > Integer.MIN_VALUE ? whole - 1 : whole;
    }

    private static int mix(int one, int other, int share) {
        return one == other
                ? one
                : ((one & LOW_BYTES) * (256 - share) + (other & LOW_BYTES) * share) >>> 8 & LOW_BYTES
                        | ((one >>> 8 & LOW_BYTES) * (256 - share) + (other >>> 8 & LOW_BYTES) * share) & ~LOW_BYTES;
    }

    private static Pixels halved(Pixels image, boolean cutsOut) {
        return Pixels.of(Math.max(1, image.width() / 2), Math.max(1, image.height() / 2), (x, y) -> {
            int right = Math.min(2 * x + 1, image.width() - 1);
            int bottom = Math.min(2 * y + 1, image.height() - 1);
            return mean(
                    mean(image.argb(2 * x, 2 * y), image.argb(right, 2 * y), cutsOut),
                    mean(image.argb(2 * x, bottom), image.argb(right, bottom), cutsOut),
                    cutsOut);
        });
    }

    private static int mean(int one, int other, boolean cutsOut) {
        int alphas = (one >>> 24) + (other >>> 24);
        return mix(one, other, cutsOut && alphas > 0 ? 256 * (other >>> 24) / alphas : 128) & 0xFFFFFF
                | alphas / 2 << 24;
    }
}
