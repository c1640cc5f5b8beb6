package org.inlay.bake.cloth;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.bake.rig.Cloth;
import org.inlay.bake.rig.Geometry;
import org.inlay.bake.rig.Model;
import org.inlay.bake.rig.ModelClip;
import org.inlay.bake.rig.MorphTargets;
import org.inlay.bake.rig.Pose;
import org.inlay.bake.rig.Submesh;
import org.joml.Matrix4f;
import org.joml.Vector3d;

/** The triangles that have no simulated corner, split into parts by the bone that moves each most. */
final class BodyParts {
    /** A part keeps only its outermost vertex in each of so many directions, so a fine mesh costs no more. */
    private static final int DIRECTIONS = 96;

    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    private record Vertex(int submesh, int index) {}

    /** For each part, its outermost vertices. */
    private final List<List<Vertex>> parts;

    /** For each part, submeshes of only those vertices, which are quick to skin. */
    private final List<List<Submesh>> skins;

    BodyParts(Model model) {
        Map<Integer, Set<Vertex>> byBone = new TreeMap<>();
        for (int index = 0; index < model.submeshes().size(); index++) {
            Submesh submesh = model.submeshes().get(index);
            int[] triangles = submesh.geometry().triangles();
            for (int first = 0; first < triangles.length; first += 3) {
                int[] corners = Arrays.copyOfRange(triangles, first, first + 3);
                if (IntStream.of(corners).anyMatch(submesh.cloth()::isFree)) {
                    continue;
                }
                Set<Vertex> part =
                        byBone.computeIfAbsent(submesh.skin().strongestBone(corners), bone -> new LinkedHashSet<>());
                for (int corner : corners) {
                    part.add(new Vertex(index, corner));
                }
            }
        }
        parts = byBone.values().stream()
                .map(part -> outermost(model, List.copyOf(part)))
                .toList();
        skins = parts.stream()
                .map(part -> part.stream()
                        .collect(Collectors.groupingBy(
                                Vertex::submesh, TreeMap::new, Collectors.mapping(Vertex::index, Collectors.toList())))
                        .entrySet()
                        .stream()
                        .map(entry -> only(model.submeshes().get(entry.getKey()), entry.getValue()))
                        .toList())
                .toList();
    }

    /** Returns the hull of each part in a pose of the whole model. */
    List<Hull> in(Pose pose) {
        return parts.stream()
                .map(part -> new Hull(part.stream()
                        .map(vertex -> point(pose.shapes().get(vertex.submesh).positions(), vertex.index))
                        .toArray(Vector3d[]::new)))
                .toList();
    }

    /**
     * Returns the hull of each part for a pose of the skeleton. Only Cal3D has cloth, so no morph target is applied.
     */
    List<Hull> pose(Matrix4f[] bones) {
        List<Hull> hulls = new ArrayList<>();
        for (List<Submesh> part : skins) {
            List<Vector3d> points = new ArrayList<>();
            for (Submesh submesh : part) {
                float[] positions = submesh.shape(bones, ModelClip.REST, 0).positions();
                for (int vertex = 0; vertex < positions.length / 3; vertex++) {
                    points.add(point(positions, vertex));
                }
            }
            hulls.add(new Hull(points.toArray(Vector3d[]::new)));
        }
        return hulls;
    }

    private static Vector3d point(float[] positions, int vertex) {
        return new Vector3d(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
    }

    private static List<Vertex> outermost(Model model, List<Vertex> part) {
        Set<Vertex> kept = new LinkedHashSet<>();
        for (int i = 0; i < DIRECTIONS; i++) {
            // A spiral from pole to pole spreads the directions evenly.
            double z = 1 - (2 * i + 1.0) / DIRECTIONS;
            double x = Math.sqrt(1 - z * z) * StrictMath.cos(i * GOLDEN_ANGLE);
            double y = Math.sqrt(1 - z * z) * StrictMath.sin(i * GOLDEN_ANGLE);
            Vertex furthest = Collections.max(part, Comparator.comparingDouble(vertex -> {
                float[] all = model.submeshes().get(vertex.submesh).geometry().positions();
                return x * all[3 * vertex.index] + y * all[3 * vertex.index + 1] + z * all[3 * vertex.index + 2];
            }));
            kept.add(furthest);
        }
        return List.copyOf(kept);
    }

    /** Returns a submesh that has just the positions and the skin of some vertices. */
    private static Submesh only(Submesh submesh, List<Integer> vertices) {
        FloatBuffer positions = FloatBuffer.allocate(3 * vertices.size());
        vertices.forEach(vertex -> positions.put(submesh.geometry().positions(), 3 * vertex, 3));
        float[] none = Geometry.NONE;
        return new Submesh(
                submesh.mesh(),
                new Geometry(positions.array(), none, none, none, none, none, new int[0]),
                submesh.skin()
                        .only(vertices.stream().mapToInt(Integer::intValue).toArray()),
                MorphTargets.NONE,
                Cloth.NONE,
                submesh.meshMaterial());
    }
}
