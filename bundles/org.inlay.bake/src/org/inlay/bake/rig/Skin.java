package org.inlay.bake.rig;

import java.util.List;
import org.joml.Matrix4fc;

/**
 * How joints carry a mesh's vertices. One that has no influence stays where it is.
 *
 * @param starts for each vertex where its influences start, and then where the last one's end
 * @param influences each is an index into the joints
 */
public record Skin(List<Joint> joints, int[] starts, int[] influences, float[] weights) {
    /** @param inverseBind from the mesh's space to the bone's */
    public record Joint(int bone, Matrix4fc inverseBind) {}
}
