package org.inlay.bake.rig;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.joml.Matrix4fc;

/**
 * How joints move a mesh's vertices. A vertex with no influences stays where it is.
 *
 * @param starts the index of each vertex's first influence, followed by the total number of influences
 * @param influences indices into {@code joints}
 */
public record Skin(List<Joint> joints, int[] starts, int[] influences, float[] weights) {
    /** @param inverseBind maps the mesh's space to the bone's space */
    public record Joint(int bone, Matrix4fc inverseBind) {}

    /** Returns the bone whose weights on the vertices add up to most, or -1 if no bone moves them. */
    public int strongestBone(int... vertices) {
        Map<Integer, Float> sums = new TreeMap<>();
        influencesOf(vertices).forEach(i -> sums.merge(joints.get(influences[i]).bone(), weights[i], Float::sum));
        return sums.isEmpty() ? -1 : Collections.max(sums.keySet(), Comparator.comparing(sums::get));
    }

    /** Returns the skin of a mesh that has only these vertices, in this order. */
    public Skin only(int... vertices) {
        int[] kept = influencesOf(vertices).toArray();
        int[] keptStarts = new int[vertices.length + 1];
        for (int i = 0; i < vertices.length; i++) {
            keptStarts[i + 1] = keptStarts[i] + starts[vertices[i] + 1] - starts[vertices[i]];
        }
        float[] keptWeights = new float[kept.length];
        for (int i = 0; i < kept.length; i++) {
            keptWeights[i] = weights[kept[i]];
        }
        return new Skin(
                joints, keptStarts, IntStream.of(kept).map(i -> influences[i]).toArray(), keptWeights);
    }

    private IntStream influencesOf(int[] vertices) {
        return IntStream.of(vertices).flatMap(vertex -> IntStream.range(starts[vertex], starts[vertex + 1]));
    }
}
