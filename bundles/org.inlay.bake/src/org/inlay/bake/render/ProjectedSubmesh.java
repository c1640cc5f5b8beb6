package org.inlay.bake.render;

import java.util.Optional;
import org.inlay.bake.rig.Geometry;
import org.inlay.bake.rig.MeshMaterial;
import org.inlay.bake.rig.Submesh;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One submesh in one frame: where its vertices lie on the picture, and how the light falls on them. */
final class ProjectedSubmesh {
    /**
     * The direction of the light: from the upper left, behind the viewer. It is fixed to the camera, so every direction
     * is lit alike.
     */
    private static final Vector3fc LIGHT = new Vector3f(-0.4f, 0.6f, 0.7f).normalize();

    private static final float AMBIENT = 0.55f;
    private static final float DIRECT = 0.55f;

    final float[] points;
    final Geometry geometry;
    final MeshMaterial meshMaterial;

    /** The sign of the projected area of back-facing triangles, which are culled; 0 if no triangle is culled. */
    final int hiddenSign;

    private final float[] positions;
    private final float[] normals;
    private final Vector3f light;
    private final Vector3f viewer;

    /** @param flattens whether the submesh is drawn as its shadow, which has no colour */
    ProjectedSubmesh(Submesh submesh, Submesh.Shape shape, ViewTransform viewTransform, boolean flattens) {
        points = viewTransform.project(shape.positions(), flattens);
        geometry = submesh.geometry();
        meshMaterial = flattens && submesh.meshMaterial().alphaCutoff() == 0
                ? new MeshMaterial(-1, Optional.empty(), 0, false)
                : submesh.meshMaterial();
        // On the picture y runs down, so corners that run counter-clockwise give a negative area.
        hiddenSign = flattens || meshMaterial.isTwoSided() ? 0 : shape.isMirrored() ? -1 : 1;
        positions = shape.positions();
        normals = shape.normals();
        Matrix4f back = viewTransform.viewMatrix(false).invert();
        light = back.transformDirection(new Vector3f(LIGHT));
        viewer = back.transformDirection(new Vector3f(0, 0, 1));
    }

    /**
     * Returns the brightness at a triangle's corners. Either side may be drawn and the winding is not always reliable,
     * so each normal is flipped to the visible side. Without normals the triangle is shaded flat.
     */
    float[] brightness(int[] corners) {
        float[] brightness = {1, 1, 1};
        if (meshMaterial.isLit()) {
            Vector3f first = vector(positions, corners[0]);
            Vector3f face = vector(positions, corners[1])
                    .sub(first)
                    .cross(vector(positions, corners[2]).sub(first));
            face.mul(Math.signum(face.dot(viewer)));
            for (int i = 0; i < corners.length; i++) {
                Vector3f normal = normals.length == 0 ? face : vector(normals, corners[i]);
                float share = (normal.dot(face) < 0 ? -1 : 1) * normal.dot(light) / normal.length();
                brightness[i] = AMBIENT + (share > 0 ? DIRECT * Math.min(1, share) : 0);
            }
        }
        return brightness;
    }

    private static Vector3f vector(float[] numbers, int vertex) {
        return new Vector3f(numbers[3 * vertex], numbers[3 * vertex + 1], numbers[3 * vertex + 2]);
    }
}
