package org.inlay.bake.loop;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.inlay.bake.rig.Model;
import org.inlay.bake.rig.ModelClip;
import org.inlay.bake.rig.Pose;
import org.inlay.bake.rig.Submesh;
import org.joml.Matrix4f;

/**
 * Samples one clip at a fixed rate. Cloth depends on all earlier motion, so it is simulated for a while to settle
 * first.
 */
final class ClipSampler {
    private static final float MAX_STEP_SECONDS = 1 / 60f;
    private static final float SETTLING_SECONDS = 3;
    private static final float SEARCHED_SECONDS = 8;
    private static final int MAX_CYCLES = 12;
    private static final int MAX_SETTLING_STEPS = 4000;

    private record ClothState(int submesh, float[] now, float[] before) {}

    private final Model model;
    private final ModelClip clip;
    private final IProgressMonitor monitor;
    private final List<ClothState> cloths = new ArrayList<>();

    ClipSampler(Model model, ModelClip clip, boolean simulates, IProgressMonitor monitor) {
        this.model = model;
        this.clip = clip;
        this.monitor = monitor;
        for (int i = 0; simulates && i < model.submeshes().size(); i++) {
            Submesh submesh = model.submeshes().get(i);
            if (submesh.cloth().hasSprings()) {
                // Start the cloth at its skinned position, so that it does not first have to fly there.
                float[] start =
                        submesh.shape(model.skeleton().pose(clip, 0), clip, 0).positions();
                cloths.add(new ClothState(i, start, start.clone()));
            }
        }
    }

    /** Samples a clip that plays once, from its first pose to its last. */
    List<Pose> sampleOnce(int frames, float step) {
        IntStream.range(0, (int) (SETTLING_SECONDS / MAX_STEP_SECONDS)).forEach(turn -> simulate(0, MAX_STEP_SECONDS));
        List<Pose> poses = new ArrayList<>();
        for (int frame = 0; frame < frames; frame++) {
            poses.add(withCloth(skinnedPose(frame * step)));
            advance(frame * step, step);
        }
        return poses;
    }

    /**
     * Samples whole cycles from the clip's start: two without cloth, and otherwise enough to choose a loop from. The
     * cycles share the shapes that are not cloth.
     */
    List<Pose> sampleCycles(int frames) {
        float step = clip.duration() / frames;
        List<Pose> skinned = IntStream.range(0, frames)
                .mapToObj(frame -> skinnedPose(frame * step))
                .toList();
        int settling = cloths.isEmpty()
                ? 0
                : (int) Math.min(
                        Math.ceil(SETTLING_SECONDS / clip.duration()), Math.max(1, MAX_SETTLING_STEPS / frames));
        int kept = cloths.isEmpty()
                ? 2
                : (int) Math.max(2, Math.min(MAX_CYCLES, Math.ceil(SEARCHED_SECONDS / clip.duration())));
        List<Pose> poses = new ArrayList<>();
        for (int frame = 0; frame < (settling + kept) * frames; frame++) {
            if (frame >= settling * frames) {
                poses.add(withCloth(skinned.get(frame % frames)));
            }
            advance(frame % frames * step, step);
        }
        return poses;
    }

    /** Returns the displacement from the clip's first pose to its last, which is zero if the clip closes by itself. */
    Pose endToStartJump() {
        Pose first = skinnedPose(0);
        List<Submesh.Shape> shapes =
                new ArrayList<>(skinnedPose(clip.duration()).shapes());
        LoopBuilder.addScaled(shapes, first.shapes(), -1);
        // Cloth does not jump with the skeleton.
        cloths.forEach(cloth -> Arrays.fill(shapes.get(cloth.submesh).positions(), 0));
        return new Pose(shapes);
    }

    private Pose skinnedPose(float time) {
        checkCancelled();
        return model.pose(clip, time);
    }

    private Pose withCloth(Pose skinned) {
        List<Submesh.Shape> shapes = new ArrayList<>(skinned.shapes());
        cloths.forEach(cloth -> shapes.set(
                cloth.submesh,
                new Submesh.Shape(
                        cloth.now.clone(),
                        shapes.get(cloth.submesh).normals(),
                        shapes.get(cloth.submesh).isMirrored())));
        return new Pose(shapes);
    }

    private void advance(float from, float seconds) {
        int steps = (int) Math.ceil(seconds / MAX_STEP_SECONDS);
        for (int step = 1; step <= steps; step++) {
            simulate(from + seconds * step / steps, seconds / steps);
        }
    }

    private void simulate(float time, float seconds) {
        if (!cloths.isEmpty()) {
            checkCancelled();
            Matrix4f[] bones = model.skeleton().pose(clip, time);
            for (ClothState cloth : cloths) {
                Submesh submesh = model.submeshes().get(cloth.submesh);
                submesh.cloth()
                        .step(
                                cloth.now,
                                cloth.before,
                                submesh.shape(bones, clip, time).positions(),
                                seconds);
            }
        }
    }

    private void checkCancelled() {
        if (monitor.isCanceled()) {
            throw new OperationCanceledException();
        }
    }
}
