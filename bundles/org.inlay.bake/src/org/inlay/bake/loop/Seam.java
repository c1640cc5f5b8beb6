package org.inlay.bake.loop;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * How a loop closes. A step is the mean way of the problem mesh's vertices from one frame to the next, in the model's units.
 *
 * @param frame the one that follows the seam. The frames keep the clip's own order, so that is not always the first.
 * @param rawSteps into each frame, from the one before it
 * @param steps the same after blending
 */
public record Seam(String mesh, int frame, List<Double> rawSteps, List<Double> steps) {
    public double before() {
        return rawSteps.get(frame);
    }

    public double after() {
        return steps.get(frame);
    }

    /** The steps but the one across the seam. */
    public DoubleSummaryStatistics inside() {
        return IntStream.range(0, steps.size())
                .filter(step -> step != frame || steps.size() == 1)
                .mapToDouble(steps::get)
                .summaryStatistics();
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "the seam of %s is %.3g before blending and %.3g after; other steps are %.3g to %.3g",
                mesh,
                before(),
                after(),
                inside().getMin(),
                inside().getMax());
    }
}
