package org.inlay.bake.loop;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.inlay.bake.rig.Clip;
import org.inlay.bake.rig.Model;
import org.inlay.bake.rig.Pose;

/**
 * The poses of one clip, one for each frame.
 *
 * @param name the clip's name, without the model's name in front
 * @param raw the poses as sampled
 * @param clean the poses with the seam blended; those away from the seam are the same objects as in {@code raw}
 * @param frameMicros how long each frame shows
 * @param seam empty for a clip that plays once
 */
public record Take(String name, List<Pose> raw, List<Pose> clean, long frameMicros, Optional<Seam> seam) {
    /** The limit on vertices times frames, which keeps the poses of all clips within about 400 MB. */
    public static final long MAX_VERTEX_FRAMES = 16_000_000;

    /** @throws OperationCanceledException if the monitor is cancelled */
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
