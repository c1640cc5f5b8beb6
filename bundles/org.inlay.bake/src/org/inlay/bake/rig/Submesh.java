package org.inlay.bake.rig;

import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * The part of a mesh that has one material.
 *
 * @param mesh the name of the mesh, which all its submeshes share
 */
public record Submesh(
        String mesh, Geometry geometry, Skin skin, MorphTargets morphs, Cloth cloth, MeshMaterial meshMaterial) {
    /**
     * A submesh's vertices at one moment, in model space.
     *
     * @param normals not normalised
     * @param isMirrored whether a negative scale has reversed the order of each triangle's corners
     */
    public record Shape(float[] positions, float[] normals, boolean isMirrored) {}

    /** @param bones the result of {@link Skeleton#pose} for the same clip and time */
    public Shape shape(Matrix4f[] bones, ModelClip clip, float time) {
        float[] weights = morphs.weightsAt(clip, time);
        float[] positions = MorphTargets.apply(geometry.positions(), morphs.positions(), weights);
        float[] normals = MorphTargets.apply(geometry.normals(), morphs.normals(), weights);
        boolean isMirrored = skin.joints().stream()
                .findFirst()
                .filter(joint -> bones[joint.bone()].determinant3x3()
                                * joint.inverseBind().determinant3x3()
                        < 0)
                .isPresent();
        Shape shape = new Shape(positions.clone(), normals.clone(), isMirrored);
        Matrix4f[] moves = new Matrix4f[skin.joints().size()];
        Matrix3f[] turns = new Matrix3f[moves.length];
        Vector3f one = new Vector3f();
        Vector3f position = new Vector3f();
        Vector3f normal = new Vector3f();
        for (int vertex = 0, at = 0; vertex < geometry.vertexCount(); vertex++, at += 3) {
            position.zero();
            normal.zero();
            for (int i = skin.starts()[vertex]; i < skin.starts()[vertex + 1]; i++) {
                int joint = skin.influences()[i];
                if (moves[joint] == null) {
                    moves[joint] = new Matrix4f(bones[skin.joints().get(joint).bone()])
                            .mul(skin.joints().get(joint).inverseBind());
                    turns[joint] = moves[joint].cofactor3x3(new Matrix3f());
                }
                position.fma(
                        skin.weights()[i],
                        moves[joint].transformPosition(positions[at], positions[at + 1], positions[at + 2], one));
                if (normals.length > 0) {
                    normal.fma(
                            skin.weights()[i],
                            turns[joint].transform(normals[at], normals[at + 1], normals[at + 2], one));
                }
            }
            if (skin.starts()[vertex] < skin.starts()[vertex + 1]) {
                store(position, shape.positions, at);
                store(normal, shape.normals, at);
            }
        }
        return shape;
    }

    private static void store(Vector3f vector, float[] into, int at) {
        if (into.length > 0) {
            into[at] = vector.x;
            into[at + 1] = vector.y;
            into[at + 2] = vector.z;
        }
    }
}
