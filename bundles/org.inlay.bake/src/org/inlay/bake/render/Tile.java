package org.inlay.bake.render;

import java.util.ArrayList;
import java.util.List;
import org.inlay.sprites.values.Size;

/** A square of the picture with a depth buffer of its own. All its triangles are rasterised first, and then each sample is shaded once. */
final class Tile {
    /** The side of a tile, in pixels. */
    static final int PIXELS = 16;

    /** The tile's left, top and side are in samples, not pixels. */
    final int left;

    final int top;
    final int side;

    float[] nearness;

    /** The nearest triangle at each sample, counted from 1; 0 if no triangle covers the sample. */
    int[] owners;

    private final int samples;
    private final List<Triangle> triangles = new ArrayList<>();

    Tile(int column, int row, int samples) {
        this.samples = samples;
        side = PIXELS * samples;
        left = column * side;
        top = row * side;
    }

    void add(Triangle triangle) {
        triangles.add(triangle);
    }

    /**
     * Fills the tile's part of a picture. A pixel's colour is the mean of its covered samples only, so edges have no
     * fringe.
     */
    void draw(int[] picture, Size size) {
        nearness = new float[side * side];
        owners = new int[side * side];
        for (int i = 0; i < triangles.size(); i++) {
            triangles.get(i).cover(this, i + 1);
        }
        for (int y = top / samples; y < Math.min(size.height(), top / samples + PIXELS); y++) {
            for (int x = left / samples; x < Math.min(size.width(), left / samples + PIXELS); x++) {
                picture[y * size.width() + x] = resolve(x * samples, y * samples);
            }
        }
        nearness = null;
        owners = null;
    }

    private int resolve(int firstX, int firstY) {
        int count = 0;
        int red = 0;
        int green = 0;
        int blue = 0;
        for (int y = firstY; y < firstY + samples; y++) {
            for (int x = firstX; x < firstX + samples; x++) {
                int owner = owners[(y - top) * side + x - left];
                if (owner > 0) {
                    int argb = triangles.get(owner - 1).shade(x, y);
                    red += argb >> 16 & 255;
                    green += argb >> 8 & 255;
                    blue += argb & 255;
                    count++;
                }
            }
        }
        return count == 0
                ? 0
                : 255 * count / (samples * samples) << 24
                        | (red + count / 2) / count << 16
                        | (green + count / 2) / count << 8
                        | (blue + count / 2) / count;
    }
}
