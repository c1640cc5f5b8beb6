package org.inlay.bake.loop;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.inlay.bake.rig.Clip;
import org.inlay.bake.rig.Model;
import org.inlay.bake.rig.Pose;

/**
 * A clip as frames.
 *
 * @param name the clip's, without the model's
 * @param raw as stepped
 * @param clean with the seam blended; the other frames are the very same
 * @param frameMicros how long each shows
 * @param seam nothing for a clip that plays once
 */
public record Take(String name, List<Pose> raw, List<Pose> clean, long frameMicros, Optional<Seam> seam) {
    /** So that the poses of all takes fit into about 400 MB. */
    public static final long MAX_VERTEX_FRAMES = 16_000_000;

    /** @throws OperationCanceledException if the monitor asks for it */
    public static Take of(Model model, Stepping stepping, IProgressMonitor monitor) {
        Clip chosen = model.clip(stepping.clip());
        Clip clip = stepping.inPlace() ? chosen.inPlace(model) : chosen;
        Optional<String> mesh = stepping.problemMesh().map(model::mesh);
        int frames = stepping.frames();
        float step = clip.duration() / (stepping.loops() ? frames : Math.max(1, frames - 1));
        long micros = Math.max(1, Math.round(step * 1e6));
        Stepper stepper = new Stepper(model, stepping.loops() ? clip.asCycle() : clip, stepping.cloth(), monitor);
        if (!stepping.loops()) {
            List<Pose> poses = stepper.once(frames, step);
            return new Take(model.shortName(clip), poses, poses, micros, Optional.empty());
        }
        Loop loop = new Loop(model, stepper.cycles(frames), stepper.jump(), frames, mesh);
        List<Pose> clean = loop.blended(stepping.blend());
        return new Take(model.shortName(clip), loop.raw(), clean, micros, Optional.of(loop.seam(clean)));
    }
}
