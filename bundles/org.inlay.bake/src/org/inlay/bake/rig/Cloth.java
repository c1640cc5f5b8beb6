package org.inlay.bake.rig;

/**
 * Cal3D's springs.
 *
 * @param masses of each vertex; one of 0 is pinned to the skin
 * @param ends two vertices for each spring
 * @param lengths of each spring at rest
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

    /**
     * Moves the vertices on by a time, as the library does.
     *
     * @param before where they were a step ago; it becomes where they are
     * @param skinned where the skeleton will have them
     */
    public void step(float[] now, float[] before, float[] skinned, float seconds) {
        for (int i = 0; i < now.length; i++) {
            float mass = masses[i / 3];
            float force = i % 3 == 0 ? 0 : i % 3 == 1 ? WIND / mass : GRAVITY;
            float next = mass > 0 ? now[i] + DAMPING * (now[i] - before[i]) + force * seconds * seconds : skinned[i];
            before[i] = now[i];
            now[i] = next;
        }
        for (int turn = 0; turn < RELAXATIONS * lengths.length; turn++) {
            relax(now, turn % lengths.length);
        }
    }

    private void relax(float[] now, int spring) {
        int a = 3 * ends[2 * spring];
        int b = 3 * ends[2 * spring + 1];
        int freeA = masses[a / 3] > 0 ? 1 : 0;
        int freeB = masses[b / 3] > 0 ? 1 : 0;
        float length = org.joml.Vector3f.distance(now[a], now[a + 1], now[a + 2], now[b], now[b + 1], now[b + 2]);
        for (int axis = 0; axis < 3 && length > 0 && freeA + freeB > 0; axis++) {
            float error = (now[b + axis] - now[a + axis]) * (length - lengths[spring]) / length / (freeA + freeB);
            now[a + axis] += freeA * error;
            now[b + axis] -= freeB * error;
        }
    }
}
