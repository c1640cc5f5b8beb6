package org.inlay.bake.loop;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * How well a loop closes. A step is the mean distance that the problem mesh's vertices move between two frames, in the
 * model's units.
 *
 * @param frame the frame after the seam; not always the first, since frames keep the clip's own order
 * @param rawSteps for each frame, the step from the previous frame, before blending
 * @param steps for each frame, the step from the previous frame, after blending
 */
public record LoopSeam(String mesh, int frame, List<Double> rawSteps, List<Double> steps) {
    public double rawSeamStep() {
        return rawSteps.get(frame);
    }

    public double blendedSeamStep() {
        return steps.get(frame);
    }

    /** Summarises all steps except the one across the seam. */
    public DoubleSummaryStatistics otherSteps() {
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
                rawSeamStep(),
                blendedSeamStep(),
                otherSteps().getMin(),
                otherSteps().getMax());
    }
}
