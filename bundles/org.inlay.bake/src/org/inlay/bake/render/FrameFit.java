package org.inlay.bake.render;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.stream.IntStream;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.Size;

/**
 * Checks that nothing is cut off at a fixed scale, and finds the settings that would fit.
 *
 * @param reach how far the model extends from its foot, in its own units: sideways, upwards and downwards
 */
record FrameFit(FrameStyle style, float[] reach) {
    static final MathContext DIGITS = new MathContext(4, RoundingMode.DOWN);

    /** @throws Refusal if a frame would be cut off */
    void require(String name, Pivot pivot) {
        FixedScale fixed = style.scale().orElseThrow();
        Size size = style.size();
        int line = style.outlineReach();
        double[] room = {
            Math.min(pivot.x(), size.width() - (double) pivot.x()), pivot.y(), size.height() - (double) pivot.y()
        };
        if (IntStream.range(0, 3).allMatch(side -> needed(side) <= room[side])) {
            return;
        }
        double largest = IntStream.range(0, 3)
                .mapToDouble(side -> (room[side] - line) / Math.max(Float.MIN_NORMAL, reach[side]))
                .min()
                .orElseThrow();
        long width = Math.max(size.width(), 2 * needed(0));
        long height = Math.max(size.height(), needed(1) + needed(2));
        String pivoted =
                (width == size.width() && height == size.height() ? "" : "the size " + width + "x" + height + " with ")
                        + "the pivot " + width / 2 + "," + (needed(1) + height - needed(2)) / 2;
        throw Refusal.badInput(name + " would be cut off in frames of " + size + " at "
                + BigDecimal.valueOf(fixed.pixelsPerUnit()).stripTrailingZeros().toPlainString()
                + " pixels per unit; give all its clips " + pivoted
                + (largest > 0
                        ? ", or at most " + new BigDecimal(largest * 0.9999, DIGITS).toPlainString()
                                + " pixels per unit"
                        : ""));
    }

    /** Returns the pixels that the model and its outline need on one side of the pivot. */
    private long needed(int side) {
        return (long) Math.ceil(reach[side] * style.scale().orElseThrow().pixelsPerUnit()) + style.outlineReach();
    }
}
