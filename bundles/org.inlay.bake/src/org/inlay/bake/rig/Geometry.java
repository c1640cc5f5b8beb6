package org.inlay.bake.rig;

import java.io.IOException;

/**
 * Vertices and the triangles between them. An array that the mesh lacks is empty.
 *
 * @param positions x, y and z of each vertex
 * @param uvs u and v of each vertex, from the top left of the colour texture
 * @param emissionUvs u and v of each vertex on the emission texture
 * @param colours red, green and blue of each vertex, as sRGB from 0 to 1
 * @param alphas the alpha of each vertex, from 0 to 1
 * @param triangles three vertex indices for each triangle, counter-clockwise when seen from the front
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

    public int vertexCount() {
        return positions.length / 3;
    }

    /** @throws IOException if an index is negative or not less than {@code count} */
    public static void requireIndicesInRange(int[] indices, int count, String things) throws IOException {
        for (int index : indices) {
            if (index < 0 || index >= count) {
                throw new IOException(
                        "the index " + index + " is out of range: the number of " + things + " is " + count);
            }
        }
    }
}
