package org.inlay.bake.loop;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.inlay.bake.rig.Model;
import org.inlay.bake.rig.ModelClip;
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
public record SampledClip(String name, List<Pose> raw, List<Pose> clean, long frameMicros, Optional<LoopSeam> seam) {
    /** The limit on vertices times frames, which keeps the poses of all clips within about 400 MB. */
    public static final long MAX_VERTEX_FRAMES = 16_000_000;

    /** @throws OperationCanceledException if the monitor is cancelled */
    public static SampledClip of(Model model, ClipOptions clipOptions, IProgressMonitor monitor) {
        ModelClip chosen = model.findClip(clipOptions.clip());
        ModelClip clip = clipOptions.inPlace() ? chosen.inPlace(model) : chosen;
        Optional<String> mesh = clipOptions.problemMesh().map(model::findMesh);
        int frames = clipOptions.frames();
        float step = clip.duration() / (clipOptions.loops() ? frames : Math.max(1, frames - 1));
        long micros = Math.max(1, Math.round(step * 1e6));
        ClipSampler sampler =
                new ClipSampler(model, clipOptions.loops() ? clip.asCycle() : clip, clipOptions.cloth(), monitor);
        if (!clipOptions.loops()) {
            List<Pose> poses = sampler.sampleOnce(frames, step);
            return new SampledClip(model.shortName(clip), poses, poses, micros, Optional.empty());
        }
        Pose jump = sampler.endToStartJump();
        LoopBuilder loopBuilder = new LoopBuilder(model, sampler.sampleCycles(frames, jump), jump, frames, mesh);
        List<Pose> clean = loopBuilder.blendedPoses(clipOptions.blend(), sampler::pushedOut);
        return new SampledClip(
                model.shortName(clip), loopBuilder.rawPoses(), clean, micros, Optional.of(loopBuilder.seam(clean)));
    }
}
