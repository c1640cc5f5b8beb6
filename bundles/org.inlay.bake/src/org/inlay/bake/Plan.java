package org.inlay.bake;

import java.util.List;
import org.inlay.bake.loop.Stepping;
import org.inlay.bake.render.Camera;
import org.inlay.bake.render.Finish;
import org.inlay.core.problems.Refusal;

/** All the settings of a bake, apart from the model. */
public record Plan(List<Stepping> clips, Camera camera, Finish finish) {
    /** The most pixels that all frames may have together. */
    public static final long MAX_PIXELS = 1L << 26;

    public Plan {
        clips = List.copyOf(clips);
        long pixels = (long) clips.stream().mapToInt(Stepping::frames).sum()
                * camera.directions()
                * finish.size().width()
                * finish.size().height();
        if (pixels > MAX_PIXELS) {
            throw Refusal.badInput("the frames would have " + pixels + " pixels in all, and the limit is " + MAX_PIXELS
                    + "; bake fewer or smaller ones");
        }
    }
}
