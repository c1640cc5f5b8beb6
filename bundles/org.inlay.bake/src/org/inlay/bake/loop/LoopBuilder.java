package org.inlay.bake.loop;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.bake.rig.Model;
import org.inlay.bake.rig.Pose;
import org.joml.Vector3f;

/**
 * Cuts one cycle out of a longer run of poses, at the frame where the problem mesh ends closest to where it starts, and
 * blends the seam.
 */
final class LoopBuilder {
    /** A mesh counts as closed if it misses its start by less than this fraction of its mean step. */
    private static final double CLOSED_TOLERANCE = 1e-3;

    private final Model model;
    private final List<Pose> run;
    private final Pose jump;
    private final int frames;
    private final String mesh;
    private final int start;

    /**
     * @param run the poses of several whole cycles
     * @param jump the displacement that the skeleton skips at the end of each cycle
     */
    LoopBuilder(Model model, List<Pose> run, Pose jump, int frames, Optional<String> problemMesh) {
        this.model = model;
        this.run = run;
        this.jump = jump;
        this.frames = frames;
        this.mesh = problemMesh.orElseGet(() -> {
            Map<String, Double> misses = model.meshNames().stream()
                    .collect(Collectors.toMap(
                            name -> name,
                            name -> IntStream.range(0, run.size() / frames - 1)
                                    .mapToDouble(cycle -> meanLength(name, closingError(cycle * frames)))
                                    .sum()));
            // If every mesh closes by itself, choose the mesh that moves most.
            return Collections.max(
                    model.meshNames(),
                    Comparator.comparing((String name) ->
                                    misses.get(name) > CLOSED_TOLERANCE * meanStep(name) ? misses.get(name) : 0)
                            .thenComparing(this::meanStep));
        });
        // If the skeleton jumps at the end of a cycle, the seam must lie there.
        boolean jumps = model.meshNames().stream().anyMatch(name -> !isNegligible(name, jump));
        IntStream starts = IntStream.range(0, run.size() - frames).filter(frame -> frame % frames == 0 || !jumps);
        this.start = jumps || !isNegligible(mesh, closingError(0))
                ? starts.boxed().min(Comparator.comparingDouble(this::seamCost)).orElseThrow()
                : 0;
    }

    /** Returns the unblended poses of the loop, in the clip's own frame order. */
    List<Pose> rawPoses() {
        return IntStream.range(0, frames)
                .mapToObj(frame -> run.get(start + Math.floorMod(frame - start, frames)))
                .toList();
    }

    /**
     * Returns the poses with the closing error spread evenly over the steps around the seam. At least half of the
     * frames stay unchanged.
     *
     * @param correction applied to each pose that has been blended
     */
    List<Pose> blendedPoses(int wanted, UnaryOperator<Pose> correction) {
        Pose miss = closingError(start);
        int count = model.meshNames().stream().allMatch(name -> isNegligible(name, miss))
                ? 0
                : Math.min(wanted, frames / 2);
        List<Pose> poses = new ArrayList<>(rawPoses());
        for (int i = 0; i < count; i++) {
            int offset = i - (count + 1) / 2;
            int frame = Math.floorMod(start + offset, frames);
            float share = (offset < 0 ? 0 : 1) - (i + 1f) / (count + 1);
            poses.set(frame, correction.apply(poses.get(frame).plus(miss, share)));
        }
        return poses;
    }

    LoopSeam seam(List<Pose> clean) {
        return new LoopSeam(mesh, start % frames, stepLengths(rawPoses()), stepLengths(clean));
    }

    /**
     * Returns the problem mesh's step across a seam at a frame, plus the most that any vertex misses by there. One
     * piece of cloth may repeat itself where another does not.
     */
    private double seamCost(int frame) {
        return distance(mesh, run.get(frame + frames - 1), run.get(frame))
                + closingError(frame).longestWay();
    }

    /** Returns the displacement of each vertex from a frame to the same frame one cycle later. */
    private Pose closingError(int frame) {
        return run.get(frame + frames).plus(run.get(frame), -1).plus(jump, frame % frames == 0 ? 1 : 0);
    }

    private boolean isNegligible(String name, Pose way) {
        return meanLength(name, way) <= CLOSED_TOLERANCE * meanStep(name);
    }

    private double meanStep(String name) {
        return IntStream.range(0, frames)
                .mapToDouble(frame -> distance(name, run.get(frame), run.get(frame + 1)))
                .average()
                .orElseThrow();
    }

    private List<Double> stepLengths(List<Pose> poses) {
        return IntStream.range(0, frames)
                .mapToObj(frame -> distance(mesh, poses.get((frame + frames - 1) % frames), poses.get(frame)))
                .toList();
    }

    private double meanLength(String name, Pose way) {
        return meanDifference(name, way, way, 0);
    }

    private double distance(String name, Pose from, Pose to) {
        return meanDifference(name, to, from, 1);
    }

    /** Returns the mean, over a mesh's vertices, of the length of {@code one - share * other}. */
    private double meanDifference(String name, Pose one, Pose other, float share) {
        double sum = 0;
        long count = 0;
        for (int submesh = 0; submesh < model.submeshes().size(); submesh++) {
            float[] a = one.shapes().get(submesh).positions();
            float[] b = other.shapes().get(submesh).positions();
            for (int i = model.submeshes().get(submesh).mesh().equals(name) ? 0 : a.length;
                    i < a.length;
                    i += 3, count++) {
                sum += Vector3f.length(a[i] - share * b[i], a[i + 1] - share * b[i + 1], a[i + 2] - share * b[i + 2]);
            }
        }
        return sum / Math.max(1, count);
    }
}
