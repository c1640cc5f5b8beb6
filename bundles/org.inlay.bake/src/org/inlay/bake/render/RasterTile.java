package org.inlay.bake.render;

import java.util.ArrayList;
import java.util.List;
import org.inlay.sprites.values.Size;

/**
 * A square of the picture with a depth buffer of its own. All its triangles are rasterised first, and then each sample
 * is shaded once.
 */
final class RasterTile {
    /** The side of a tile, in pixels. */
    static final int SIDE_PIXELS = 16;

    /** The tile's left, top and side are in samples, not pixels. */
    final int left;

    final int top;
    final int side;

    float[] nearness;

    /** The nearest triangle at each sample, counted from 1; 0 if no triangle covers the sample. */
    int[] triangleIds;

    private final int samples;
    private final List<RasterTriangle> triangles = new ArrayList<>();

    RasterTile(int column, int row, int samples) {
        this.samples = samples;
        side = SIDE_PIXELS * samples;
        left = column * side;
        top = row * side;
    }

    void add(RasterTriangle triangle) {
        triangles.add(triangle);
    }

    /**
     * Fills the tile's part of a picture. A pixel's colour is the mean of its covered samples only, so edges have no
     * fringe.
     */
    void draw(int[] picture, Size size, boolean hardEdges) {
        int[] colours = new int[samples * samples];
        RasterTriangle[] byId = triangles.toArray(RasterTriangle[]::new);
        rasterise();
        for (int y = top / samples; y < Math.min(size.height(), top / samples + SIDE_PIXELS); y++) {
            for (int x = left / samples; x < Math.min(size.width(), left / samples + SIDE_PIXELS); x++) {
                picture[y * size.width() + x] = resolvePixel(byId, x * samples, y * samples, colours, hardEdges);
            }
        }
        nearness = null;
        triangleIds = null;
    }

    /** Fills the tile's part of a depth map. The tile must have one sample for each pixel. */
    void measure(DepthMap depths, Size size) {
        rasterise();
        for (int y = top; y < Math.min(size.height(), top + side); y++) {
            for (int x = left; x < Math.min(size.width(), left + side); x++) {
                int at = (y - top) * side + x - left;
                if (triangleIds[at] > 0) {
                    depths.set(
                            x,
                            y,
                            nearness[at],
                            triangles.get(triangleIds[at] - 1).isMask());
                }
            }
        }
    }

    private void rasterise() {
        nearness = new float[side * side];
        triangleIds = new int[side * side];
        for (int i = 0; i < triangles.size(); i++) {
            triangles.get(i).rasterise(this, i + 1);
        }
    }

    /** @param colours room for the colour of each sample */
    private int resolvePixel(RasterTriangle[] byId, int firstX, int firstY, int[] colours, boolean hardEdges) {
        int count = 0;
        int red = 0;
        int green = 0;
        int blue = 0;
        for (int y = firstY; y < firstY + samples; y++) {
            for (int x = firstX; x < firstX + samples; x++) {
                int owner = triangleIds[(y - top) * side + x - left];
                if (owner > 0 && !byId[owner - 1].isMask()) {
                    int argb = byId[owner - 1].shade(x, y);
                    red += argb >> 16 & 255;
                    green += argb >> 8 & 255;
                    blue += argb & 255;
                    colours[count++] = argb;
                }
            }
        }
        if (count == 0) {
            return 0;
        }
        int mean = (red + count / 2) / count << 16 | (green + count / 2) / count << 8 | (blue + count / 2) / count;
        return 255 * count / (samples * samples) << 24 | (hardEdges ? nearest(colours, count, mean) : mean);
    }

    /** Returns the RGB of the sample that is most like the mean, so that no colour arises from mixing two surfaces. */
    private static int nearest(int[] colours, int count, int mean) {
        int best = 0;
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < count; i++) {
            int distance = 0;
            for (int shift = 0; shift < 24; shift += 8) {
                distance += Math.abs((colours[i] >> shift & 255) - (mean >> shift & 255));
            }
            if (distance < least) {
                least = distance;
                best = colours[i];
            }
        }
        return best & 0xFFFFFF;
    }
}
