package org.inlay.bake.render;

import java.util.Arrays;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.values.Size;

/** How near the viewer each pixel of a frame is. It tells where one part of a model stands in front of another. */
final class DepthMap {
    /** The least step in depth that gets a line, in pixels. */
    private static final float LEAST_STEP = 3;

    private static final int[][] NEIGHBOURS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    private final Size size;
    private final ViewTransform view;

    /** In pixels; NaN where nothing is drawn, so that every comparison fails there. */
    private final float[] nearness;

    private final boolean[] isMask;

    DepthMap(Size size, ViewTransform view) {
        this.size = size;
        this.view = view;
        nearness = new float[size.width() * size.height()];
        isMask = new boolean[nearness.length];
        Arrays.fill(nearness, Float.NaN);
    }

    void set(int x, int y, float projectedNearness, boolean ofMask) {
        nearness[y * size.width() + x] = view.inPixels(projectedNearness);
        isMask[y * size.width() + x] = ofMask;
    }

    /** Returns a picture that is opaque on the far side of each step. A step between two masks does not count. */
    Pixels lines() {
        return Pixels.of(size.width(), size.height(), (x, y) -> {
            for (int[] way : NEIGHBOURS) {
                float next = at(x + way[0], y + way[1]);
                // A surface that slopes away steeply is no step, so the slope beyond the neighbour is allowed for.
                float slope = at(x + 2 * way[0], y + 2 * way[1]) - next;
                if (next - at(x, y) > LEAST_STEP + (slope > 0 ? slope : 0)
                        && !(isMask[y * size.width() + x] && isMask[(y + way[1]) * size.width() + x + way[0]])) {
                    return 0xFF000000;
                }
            }
            return 0;
        });
    }

    private float at(int x, int y) {
        return x < 0 || y < 0 || x >= size.width() || y >= size.height() ? Float.NaN : nearness[y * size.width() + x];
    }
}
