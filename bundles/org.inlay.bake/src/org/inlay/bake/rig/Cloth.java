package org.inlay.bake.rig;

import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The spring system of a Cal3D submesh.
 *
 * @param masses the mass of each vertex; a vertex of mass 0 is pinned to the skin
 * @param ends two vertex indices for each spring
 * @param lengths the rest length of each spring
 */
public record Cloth(float[] masses, int[] ends, float[] lengths) {
    public static final Cloth NONE = new Cloth(Geometry.NONE, new int[0], Geometry.NONE);

    private static final float DAMPING = 0.99f;
    private static final float GRAVITY = -98.1f;
    private static final float WIND = 0.5f;
    private static final int RELAXATIONS = 2;

    public boolean hasSprings() {
        return lengths.length > 0;
    }

    /** Returns whether a vertex is simulated. Any other is pinned to the skin. */
    public boolean isFree(int vertex) {
        return hasSprings() && masses[vertex] > 0;
    }

    /** Returns the vertices that are pinned to the skin. */
    public int[] pins() {
        return IntStream.range(0, masses.length)
                .filter(vertex -> !isFree(vertex))
                .toArray();
    }

    /**
     * Advances the simulation by one time step, as the Cal3D library does.
     *
     * @param before the positions one step ago; overwritten with the current ones
     * @param skinned the positions that skinning gives at the end of the step
     * @param wind the unit direction of the wind, which is level
     */
    public void step(float[] now, float[] before, float[] skinned, Vector3fc wind, float seconds) {
        for (int i = 0; i < now.length; i++) {
            float mass = masses[i / 3];
            float force = i % 3 == 2 ? GRAVITY : wind.get(i % 3) * WIND / mass;
            float next = mass > 0 ? now[i] + DAMPING * (now[i] - before[i]) + force * seconds * seconds : skinned[i];
            before[i] = now[i];
            now[i] = next;
        }
        for (int turn = 0; turn < RELAXATIONS; turn++) {
            relax(now);
        }
    }

    /** Gives each spring in turn its rest length. */
    public void relax(float[] now) {
        for (int spring = 0; spring < lengths.length; spring++) {
            relax(now, spring);
        }
    }

    private void relax(float[] now, int spring) {
        int a = 3 * ends[2 * spring];
        int b = 3 * ends[2 * spring + 1];
        int freeA = masses[a / 3] > 0 ? 1 : 0;
        int freeB = masses[b / 3] > 0 ? 1 : 0;
        float length = Vector3f.distance(now[a], now[a + 1], now[a + 2], now[b], now[b + 1], now[b + 2]);
        for (int axis = 0; axis < 3 && length > 0 && freeA + freeB > 0; axis++) {
            float error = (now[b + axis] - now[a + axis]) * (length - lengths[spring]) / length / (freeA + freeB);
            now[a + axis] += freeA * error;
            now[b + axis] -= freeB * error;
        }
    }
}
