package org.inlay.bake.rig;

import java.util.List;

/**
 * A mesh's morph targets, stored as differences from the mesh.
 *
 * @param bone the bone whose track animates the weights
 * @param weights the weights to use if the clip has no such track
 * @param normals an empty array for a target without normals; a target's positions may be empty too
 */
public record MorphTargets(int bone, float[] weights, List<float[]> positions, List<float[]> normals) {
    public static final MorphTargets NONE = new MorphTargets(-1, Geometry.NONE, List.of(), List.of());

    float[] weightsAt(ModelClip clip, float time) {
        return positions.isEmpty()
                ? weights
                : clip.tracks().stream()
                        .filter(track -> track.bone() == bone && track.path() == Track.Path.WEIGHTS)
                        .findFirst()
                        .map(track -> track.valueAt(time))
                        .orElse(weights);
    }

    static float[] apply(float[] base, List<float[]> targets, float[] weights) {
        float[] sum = targets.isEmpty() ? base : base.clone();
        for (int target = 0; target < Math.min(targets.size(), weights.length); target++) {
            float[] deltas = targets.get(target);
            for (int i = 0; i < Math.min(deltas.length, sum.length); i++) {
                sum[i] += weights[target] * deltas[i];
            }
        }
        return sum;
    }
}
