package org.inlay.bake.rig;

import org.joml.Matrix4fc;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/**
 * The rest pose of a bone or glTF node, relative to its parent.
 *
 * @param parent the parent's index; -1 for a root
 * @param fixed a transform that no clip changes, between the parent and the translation, rotation and scale
 */
public record Bone(
        String name, int parent, Matrix4fc fixed, Vector3fc translation, Quaternionfc rotation, Vector3fc scale) {}
