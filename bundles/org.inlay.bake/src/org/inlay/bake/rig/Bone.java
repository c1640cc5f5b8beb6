package org.inlay.bake.rig;

import org.joml.Matrix4fc;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/**
 * A bone, or a node of glTF, at rest and relative to its parent.
 *
 * @param parent -1 for a root
 * @param fixed what lies between the parent and the three parts that a clip can replace
 */
public record Bone(
        String name, int parent, Matrix4fc fixed, Vector3fc translation, Quaternionfc rotation, Vector3fc scale) {}
