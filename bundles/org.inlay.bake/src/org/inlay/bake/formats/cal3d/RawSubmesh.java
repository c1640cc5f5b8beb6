package org.inlay.bake.formats.cal3d;

import java.io.IOException;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.inlay.bake.rig.Cloth;
import org.inlay.bake.rig.Geometry;
import org.inlay.bake.rig.MeshMaterial;
import org.inlay.bake.rig.MorphTargets;
import org.inlay.bake.rig.Skin;
import org.inlay.bake.rig.Submesh;

/** A submesh as a Cal3D file stores it, before its indices have been checked. */
record RawSubmesh(int material, List<Vertex> vertices, List<Spring> springs, int[] faces, boolean hasVertexColours) {
    /** @param uv the first set of texture coordinates; 0,0 if the vertex has none */
    record Vertex(float[] position, float[] normal, float[] uv, int[] bones, float[] weights, float mass) {}

    /**
     * A cloth spring between two vertices. The file's spring coefficient is dropped, since the simulation never uses
     * it.
     */
    record Spring(int from, int to, float length) {}

    Submesh build(String mesh, List<Skin.Joint> joints, MeshMaterial meshMaterial) throws IOException {
        int[] bones = vertices.stream()
                .flatMapToInt(vertex -> IntStream.of(vertex.bones))
                .toArray();
        int[] ends = springs.stream()
                .flatMapToInt(spring -> IntStream.of(spring.from, spring.to))
                .toArray();
        Geometry.requireIndicesInRange(bones, joints.size(), "bones");
        Geometry.requireIndicesInRange(faces, vertices.size(), "vertices");
        Geometry.requireIndicesInRange(ends, vertices.size(), "vertices");
        int[] starts = new int[vertices.size() + 1];
        Arrays.setAll(starts, vertex -> vertex == 0 ? 0 : starts[vertex - 1] + vertices.get(vertex - 1).bones.length);
        return new Submesh(
                mesh,
                new Geometry(
                        concatenate(vertices, Vertex::position),
                        concatenate(vertices, Vertex::normal),
                        concatenate(vertices, Vertex::uv),
                        Geometry.NONE,
                        Geometry.NONE,
                        Geometry.NONE,
                        faces),
                new Skin(joints, starts, bones, concatenate(vertices, Vertex::weights)),
                MorphTargets.NONE,
                new Cloth(
                        concatenate(vertices, vertex -> new float[] {vertex.mass}), ends, concatenate(springs, spring ->
                                new float[] {spring.length})),
                meshMaterial);
    }

    /** Concatenates the numbers of all items into one array. */
    static <T> float[] concatenate(List<T> items, Function<T, float[]> numbers) {
        List<float[]> parts = items.stream().map(numbers).toList();
        FloatBuffer all = FloatBuffer.allocate(
                parts.stream().mapToInt(part -> part.length).sum());
        parts.forEach(all::put);
        return all.array();
    }
}
