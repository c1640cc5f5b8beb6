package org.inlay.bake.loop;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.inlay.bake.cloth.ClothSimulation;
import org.inlay.bake.rig.Model;
import org.inlay.bake.rig.ModelClip;
import org.inlay.bake.rig.Pose;

/**
 * Samples one clip at a fixed rate. Cloth depends on all earlier motion, so it is simulated for a while to settle
 * first.
 */
final class ClipSampler {
    private static final float MAX_STEP_SECONDS = 1 / 60f;
    private static final float LEAD_IN_SECONDS = 1;
    private static final float SETTLING_SECONDS = 3;
    private static final float SEARCHED_SECONDS = 8;
    private static final int MAX_CYCLES = 12;
    private static final int MAX_SETTLING_STEPS = 4000;

    private final Model model;
    private final ModelClip clip;
    private final IProgressMonitor monitor;
    private final Optional<ClothSimulation> cloth;

    ClipSampler(Model model, ModelClip clip, boolean simulates, IProgressMonitor monitor) {
        this.model = model;
        this.clip = clip;
        this.monitor = monitor;
        this.cloth = simulates && model.hasCloth() ? Optional.of(startedFromRest()) : Optional.empty();
    }

    /**
     * Starts the cloth in the rest pose, where the artist has put it on the right side of the body, and brings both to
     * the clip's first pose.
     */
    private ClothSimulation startedFromRest() {
        ModelClip leadIn = clip.leadIn(model.skeleton(), LEAD_IN_SECONDS);
        ClothSimulation simulation = new ClothSimulation(model, clip, leadIn);
        for (int step = 1; step <= Math.round(LEAD_IN_SECONDS / MAX_STEP_SECONDS); step++) {
            checkCancelled();
            simulation.step(leadIn, step * MAX_STEP_SECONDS, MAX_STEP_SECONDS);
        }
        simulation.stop();
        return simulation;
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
     *
     * @param jump the result of {@link #endToStartJump}
     */
    List<Pose> sampleCycles(int frames, Pose jump) {
        float step = clip.duration() / frames;
        List<Pose> skinned = IntStream.range(0, frames)
                .mapToObj(frame -> skinnedPose(frame * step))
                .toList();
        int settling = cloth.isEmpty()
                ? 0
                : (int) Math.min(
                        Math.ceil(SETTLING_SECONDS / clip.duration()), Math.max(1, MAX_SETTLING_STEPS / frames));
        int kept = cloth.isEmpty()
                ? 2
                : (int) Math.max(2, Math.min(MAX_CYCLES, Math.ceil(SEARCHED_SECONDS / clip.duration())));
        List<Pose> poses = new ArrayList<>();

        for (int frame = 0; frame < (settling + kept) * frames; frame++) {
            if (frame >= settling * frames) {
                poses.add(withCloth(skinned.get(frame % frames)));
            }
            advance(frame % frames * step, step);
            if (frame % frames == frames - 1) {
                cloth.ifPresent(simulation -> simulation.jumpBack(skinned.get(0), jump));
            }
        }
        return poses;
    }

    /** Returns the displacement from the clip's first pose to its last, which is zero if the clip closes by itself. */
    Pose endToStartJump() {
        Pose jump = skinnedPose(clip.duration()).plus(skinnedPose(0), -1);
        return cloth.map(simulation -> simulation.jumpWith(jump)).orElse(jump);
    }

    /** Returns a blended pose with its cloth out of the body again. */
    Pose pushedOut(Pose blended) {
        return cloth.map(simulation -> simulation.pushedOut(blended)).orElse(blended);
    }

    private Pose skinnedPose(float time) {
        checkCancelled();
        return model.pose(clip, time);
    }

    private Pose withCloth(Pose skinned) {
        return cloth.map(simulation -> simulation.applyTo(skinned)).orElse(skinned);
    }

    private void advance(float from, float seconds) {
        int steps = (int) Math.ceil(seconds / MAX_STEP_SECONDS);
        for (int step = 1; step <= steps; step++) {
            simulate(from + seconds * step / steps, seconds / steps);
        }
    }

    private void simulate(float time, float seconds) {
        checkCancelled();
        cloth.ifPresent(simulation -> simulation.step(clip, time, seconds));
    }

    private void checkCancelled() {
        if (monitor.isCanceled()) {
            throw new OperationCanceledException();
        }
    }
}
