package org.inlay.bake.rig;

import java.util.List;
import org.joml.Matrix4fc;

/**
 * How joints move a mesh's vertices. A vertex with no influences stays where it is.
 *
 * @param starts the index of each vertex's first influence, followed by the total number of influences
 * @param influences indices into {@code joints}
 */
public record Skin(List<Joint> joints, int[] starts, int[] influences, float[] weights) {
    /** @param inverseBind maps the mesh's space to the bone's space */
    public record Joint(int bone, Matrix4fc inverseBind) {}
}
