package org.inlay.ui.internal;

import java.util.OptionalDouble;
import java.util.stream.DoubleStream;

/** The zooms that a canvas offers: powers of two below 1, and whole numbers from 1 up. */
public final class ZoomLevels {
    private static final double[] LEVELS = {
        1 / 256.0, 1 / 128.0, 1 / 64.0, 1 / 32.0, 1 / 16.0, 1 / 8.0, 1 / 4.0, 1 / 2.0, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32
    };

    private ZoomLevels() {}
    /** The zoom as the user reads it, such as "3×" or "1/8×". */
    public static String label(double zoom) {
        return (zoom < 1 ? "1/" + Math.round(1 / zoom) : Long.toString(Math.round(zoom))) + "×";
    }
    /** The largest level that is not above {@code wanted}, or else the first level from {@code smallest} up. */
    public static double atMost(double wanted, double smallest) {
        return from(smallest)
                .filter(level -> level <= wanted)
                .max()
                .orElseGet(() -> from(smallest).min().orElseThrow());
    }
    /** The level after a zoom in a direction, 1 or -1, if there is one. */
    public static OptionalDouble next(double zoom, int direction, double smallest) {
        return direction > 0
                ? from(smallest).filter(level -> level > zoom).min()
                : from(smallest).filter(level -> level < zoom).max();
    }

    private static DoubleStream from(double smallest) {
        return DoubleStream.of(LEVELS).filter(level -> level >= smallest);
    }
}
