package org.inlay.bake.rig;

import java.io.IOException;

/**
 * Vertices and the triangles between them. An array that a mesh lacks is empty.
 *
 * @param positions x, y and z of each vertex
 * @param uvs u and v of each, from the top left of the texture
 * @param emissionUvs the same for the texture of the light that it gives off
 * @param colours red, green and blue of each, from 0 to 1 as a screen shows them
 * @param alphas of each, from 0 to 1
 * @param triangles three vertices for each, which run counter-clockwise on its front
 */
public record Geometry(
        float[] positions,
        float[] normals,
        float[] uvs,
        float[] emissionUvs,
        float[] colours,
        float[] alphas,
        int[] triangles) {
    public static final float[] NONE = {};

    public int vertices() {
        return positions.length / 3;
    }

    /** @throws IOException if one of the numbers does not count something of which there are so many */
    public static void requireWithin(int[] indices, int count, String things) throws IOException {
        for (int index : indices) {
            if (index < 0 || index >= count) {
                throw new IOException(
                        "the index " + index + " is out of range: the number of " + things + " is " + count);
            }
        }
    }
}
