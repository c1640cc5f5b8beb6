package org.inlay.bake.render;

import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/**
 * Projects a model's points onto the picture.
 *
 * @param toFoot maps model space to an upright space whose origin is on the ground
 * @param turn maps the upright space to view space, where x runs right, y up and z towards the viewer
 * @param centre the point that the camera looks at, in view space
 * @param eye the eye's distance from {@code centre}; 0 for an orthographic view
 * @param scale pixels per unit of the model
 * @param footX the x of the upright space's origin on the picture
 */
public record ViewTransform(
        Matrix4fc toFoot, Matrix4fc turn, Vector3f centre, float eye, float scale, float footX, float footY) {
    /** The floats per projected point: x, y, nearness, and the weight for perspective correction. */
    static final int STRIDE = 4;

    ViewTransform withScaleAndOrigin(float newScale, float x, float y) {
        return new ViewTransform(toFoot, turn, centre, eye, newScale, x, y);
    }

    /** Returns the matrix from model space to view space. */
    Matrix4f viewMatrix(boolean flattens) {
        return new Matrix4f(turn).scale(1, flattens ? 0 : 1, 1).mul(toFoot);
    }

    /** @param flattens whether each point is first dropped onto the ground, for the shadow */
    float[] project(float[] positions, boolean flattens) {
        Matrix4f view = viewMatrix(flattens);
        float origin = centre.y * perspectiveWeight(0);
        float[] points = new float[positions.length / 3 * STRIDE];
        Vector3f point = new Vector3f();
        for (int from = 0, to = 0; from < positions.length; from += 3, to += STRIDE) {
            view.transformPosition(positions[from], positions[from + 1], positions[from + 2], point);
            float weight = perspectiveWeight(point.z);
            points[to] = footX + scale * point.x * weight;
            points[to + 1] = footY - scale * ((point.y - centre.y) * weight + origin);
            points[to + 2] = eye > 0 ? weight : point.z;
            points[to + 3] = weight;
        }
        return points;
    }

    private float perspectiveWeight(float z) {
        return eye > 0 ? eye / (eye - z + centre.z) : 1;
    }

    /** Converts a projected point's nearness into pixels, counted from an arbitrary plane. */
    float inPixels(float nearness) {
        return scale * (eye > 0 ? -eye / nearness : nearness);
    }
}
