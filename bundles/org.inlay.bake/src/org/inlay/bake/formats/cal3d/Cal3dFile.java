package org.inlay.bake.formats.cal3d;

import java.io.IOException;
import java.util.List;
import org.inlay.bake.rig.Bone;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * One file of a Cal3D model, binary or XML. Each method parses the whole file as one kind: skeleton, mesh, animation or
 * material.
 */
interface Cal3dFile {
    /** A marker value in a keyframe's translation, meaning that the bone's rest translation applies. */
    float AT_REST = 1e10f;

    /** A bone, with its inverse bind pose. */
    record Joint(Bone bone, Matrix4f inverseBind) {
        /** @param place a translation and a rotation, as the file has them */
        static Joint of(String name, int parent, float[] place, float[] bind) {
            Quaternionf turn = rotation(bind);
            return new Joint(
                    new Bone(name, parent, new Matrix4f(), new Vector3f(place), rotation(place), new Vector3f(1)),
                    new Matrix4f()
                            .translation(new Vector3f(bind))
                            .rotate(turn.lengthSquared() > 0 ? turn.normalize() : turn.identity()));
        }
    }

    /** @param transform a translation and a rotation, as the file has them */
    record Keyframe(float time, float[] transform) {}

    /** The keyframes of one bone. */
    record KeyframeTrack(int bone, List<Keyframe> keys) {}

    /** An animation as the file stores it. The duration is in seconds. */
    record RawAnimation(float duration, List<KeyframeTrack> tracks) {}

    /** @param diffuse the colour as RGB; alpha is dropped because real files store 0 there */
    record Material(int diffuse, List<String> maps) {}

    List<Joint> skeleton() throws IOException;

    List<RawSubmesh> mesh() throws IOException;

    RawAnimation animation() throws IOException;

    Material material() throws IOException;

    /** Tells binary from XML by the content, since one model may mix both formats. */
    static Cal3dFile of(byte[] file) throws IOException {
        return file.length > 3 && file[0] == 'C' && file[3] == 0 && file[1] != 0
                ? new Cal3dBinaryFile(file)
                : new Cal3dXmlFile(file);
    }

    /** Returns the rotation of a transform, conjugated because Cal3D's quaternions turn the opposite way to JOML's. */
    static Quaternionf rotation(float[] place) {
        return new Quaternionf(-place[3], -place[4], -place[5], place[6]);
    }

    static int requireSupportedVersion(int version) throws IOException {
        if (version < 699 || version > 1301 || version > 910 && version < 920) {
            throw new IOException(
                    "it is of version " + version + "; the supported ones are 699 to 910 and 920 to 1301");
        }
        return version;
    }

    static float requireFinite(float number) throws IOException {
        if (!Float.isFinite(number)) {
            throw new IOException("it holds " + number + " where a number belongs");
        }
        return number;
    }
}
