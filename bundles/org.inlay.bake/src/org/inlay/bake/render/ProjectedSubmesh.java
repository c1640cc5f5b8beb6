package org.inlay.bake.render;

import java.util.Optional;
import java.util.stream.IntStream;
import org.inlay.bake.rig.Geometry;
import org.inlay.bake.rig.MeshMaterial;
import org.inlay.bake.rig.Submesh;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One submesh in one frame: where its vertices lie on the picture, and how the light falls on them. */
final class ProjectedSubmesh {
    /** Stored recipes were baked with these figures, which {@link Lighting#DEFAULT} gives only in round numbers. */
    private static final Vector3fc DEFAULT_DIRECTION = new Vector3f(-0.4f, 0.6f, 0.7f).normalize();

    private static final float AMBIENT = 0.55f;
    private static final float DIRECT = 0.55f;

    final float[] points;
    final Geometry geometry;
    final MeshMaterial meshMaterial;

    /** The sign of the projected area of back-facing triangles, which are culled; 0 if no triangle is culled. */
    final int hiddenSign;

    final RenderPass pass;

    /** Whether the submesh only hides what lies behind it. */
    final boolean isMask;

    /** The light to work out at each sample. It is null if the corners' brightness need only be interpolated. */
    final Lighting sampleLighting;

    private final float[] positions;
    private final float[] normals;
    private final Matrix4f view;
    private final Vector3f light;
    private final Vector3f viewer;

    ProjectedSubmesh(
            Submesh submesh,
            Submesh.Shape shape,
            ViewTransform viewTransform,
            RenderPass pass,
            Lighting lighting,
            boolean isMask) {
        this.pass = pass;
        this.isMask = isMask;
        boolean flattens = pass == RenderPass.SHADOW;
        points = viewTransform.project(shape.positions(), flattens);
        geometry = submesh.geometry();
        meshMaterial = flattens && submesh.meshMaterial().alphaCutoff() == 0
                ? new MeshMaterial(-1, Optional.empty(), 0, false)
                : submesh.meshMaterial();
        // On the picture y runs down, so corners that run counter-clockwise give a negative area.
        hiddenSign = flattens || meshMaterial.isTwoSided() ? 0 : shape.isMirrored() ? -1 : 1;
        positions = shape.positions();
        normals = shape.normals();
        boolean isDefault = lighting.equals(Lighting.DEFAULT);
        sampleLighting = isDefault || !meshMaterial.isLit() ? null : lighting;
        view = viewTransform.viewMatrix(false);
        Matrix4f back = viewTransform.viewMatrix(false).invert();
        light = back.transformDirection(isDefault ? new Vector3f(DEFAULT_DIRECTION) : lighting.direction());
        viewer = back.transformDirection(new Vector3f(0, 0, 1));
    }

    /**
     * Returns the brightness at a triangle's corners or, with a {@link #sampleLighting}, their cosines to the light.
     */
    float[] brightness(int[] corners) {
        float[] brightness = {1, 1, 1};
        if (meshMaterial.isLit()) {
            Vector3f face = visibleFace(corners);
            for (int i = 0; i < corners.length; i++) {
                Vector3f normal = normalAt(corners[i], face);
                float share = normal.dot(light) / normal.length();
                brightness[i] = sampleLighting == null
                        ? AMBIENT + (share > 0 ? DIRECT * Math.min(1, share) : 0)
                        : Float.isNaN(share) ? 0 : share;
            }
        }
        return brightness;
    }

    /** Returns the unit normals at a triangle's corners, in view space. */
    Vector3f[] viewNormals(int[] corners) {
        Vector3f face = visibleFace(corners);
        return IntStream.of(corners)
                .mapToObj(corner -> view.transformDirection(normalAt(corner, face), new Vector3f())
                        .normalize())
                .toArray(Vector3f[]::new);
    }

    private Vector3f visibleFace(int[] corners) {
        Vector3f first = vector(positions, corners[0]);
        Vector3f face = vector(positions, corners[1])
                .sub(first)
                .cross(vector(positions, corners[2]).sub(first));
        return face.mul(Math.signum(face.dot(viewer)));
    }

    /**
     * Either side may be drawn and the winding is not always reliable, so each normal is flipped to the visible side.
     * Without normals the triangle is flat.
     */
    private Vector3f normalAt(int vertex, Vector3f face) {
        Vector3f normal = normals.length == 0 ? face : vector(normals, vertex);
        return normal.dot(face) < 0 ? normal.negate() : normal;
    }

    private static Vector3f vector(float[] numbers, int vertex) {
        return new Vector3f(numbers[3 * vertex], numbers[3 * vertex + 1], numbers[3 * vertex + 2]);
    }
}
