package org.inlay.ui.canvas;

import java.util.stream.DoubleStream;

/** Chooses the spacing of the tick marks on a scale. */
public final class TickSpacing {
    private TickSpacing() {}

    /** Returns the smallest round step (1, 2 or 5 times a power of ten) that is not below {@code least}. */
    public static double step(double least) {
        double power = Math.pow(10, Math.floor(Math.log10(Math.max(least, Double.MIN_NORMAL))));
        return DoubleStream.of(1, 2, 5)
                .map(factor -> factor * power)
                .filter(step -> step >= least)
                .findFirst()
                .orElse(10 * power);
    }
}
