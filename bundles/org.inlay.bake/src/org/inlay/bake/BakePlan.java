package org.inlay.bake;

import java.util.List;
import org.inlay.bake.loop.ClipOptions;
import org.inlay.bake.render.Camera;
import org.inlay.bake.render.FrameStyle;
import org.inlay.core.problems.Refusal;

/** All the settings of a bake, apart from the model. */
public record BakePlan(List<ClipOptions> clips, Camera camera, FrameStyle style, MeshChoice meshes) {
    /** The most pixels that all frames may have together. */
    public static final long MAX_PIXELS = 1L << 26;

    public BakePlan {
        clips = List.copyOf(clips);
        long pixels = (long) clips.stream().mapToInt(ClipOptions::frames).sum()
                * camera.directions()
                * (1 + meshes.equipment().size())
                * style.passes().size()
                * style.size().width()
                * style.size().height();
        if (pixels > MAX_PIXELS) {
            throw Refusal.badInput("the frames would have " + pixels + " pixels in all, and the limit is " + MAX_PIXELS
                    + "; bake fewer or smaller ones");
        }
    }

    /** Creates a plan that draws every mesh as the body. */
    public BakePlan(List<ClipOptions> clips, Camera camera, FrameStyle style) {
        this(clips, camera, style, MeshChoice.ALL);
    }

    /** Returns this plan with another number of samples a side, as a quick preview needs. */
    public BakePlan withSamples(int samples) {
        return new BakePlan(clips, camera, style.withSamples(samples), meshes);
    }

    /** Returns the layers that the bake makes, starting with {@link BakeLayer#BODY}. */
    public List<BakeLayer> layers() {
        return BakeLayer.all(meshes, style.passes());
    }
}
