package org.inlay.bake.render;

import java.util.Optional;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.values.Pivot;

/**
 * A scale that does not depend on the clips, so that bakes which are made apart match.
 *
 * @param pivot the pixel on which the model stands; if empty, it follows from the frame and the model's rest pose
 */
public record FixedScale(double pixelsPerUnit, Optional<Pivot> pivot) {
    public FixedScale {
        if (!(pixelsPerUnit >= 1e-6 && pixelsPerUnit <= 1e6)) {
            throw Refusal.badInput("the pixels per unit are from 0.000001 to 1000000, not " + pixelsPerUnit);
        }
    }
}
