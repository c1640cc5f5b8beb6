package org.inlay.bake.tests;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.inlay.testkit.TestProject;

/**
 * Writes a test model in Cal3D's binary or XML format: a textured triangle on the second of two bones, which makes a
 * quarter turn about Z in one second.
 */
final class Cal3dFlagModel {
    static final List<String> BINARY = List.of("flag.csf", "flag.cmf", "flag_wave.caf", "flag.crf", "flag.raw");
    static final int GREEN = 0xFF20C040;
    private static final float HALF_ROOT = 0.70710677f;

    private Cal3dFlagModel() {}

    static TestProject binary(Path root) {
        Object[] still = {0f, 0f, 0f, 1f};
        return texture(root)
                .write("flag.cfg", "skeleton=flag.csf\nmesh=flag.cmf\nanimation=flag_wave.caf\nmaterial=flag.crf\n")
                .write(
                        "flag.csf",
                        pack(
                                "CSF", 700, 2, 5, "pole", 0f, 0f, 0f, still, 0f, 0f, 0f, still, -1, 1, 1, 4, "top", 0f,
                                0f, 2f, still, 0f, 0f, -2f, still, 0, 0))
                .write(
                        "flag.cmf",
                        pack("CMF", 700, 1, 0, 3, 1, 0, 0, 1, vertex(0, 0), vertex(2, 2), vertex(0, 3), 0, 1, 2))
                .write(
                        "flag_wave.caf",
                        pack(
                                "CAF",
                                700,
                                1f,
                                1,
                                1,
                                2,
                                0f,
                                0f,
                                0f,
                                2f,
                                still,
                                1f,
                                0f,
                                0f,
                                2f,
                                0f,
                                0f,
                                -HALF_ROOT,
                                HALF_ROOT))
                .write("flag.crf", pack("CRF", 700, -1, -1, -1, 0f, 1, 9, "flag.raw"));
    }

    static TestProject xml(Path root) {
        String bone =
                "<BONE ID='%d' NAME='%s'><TRANSLATION>0 0 %d</TRANSLATION><ROTATION>0 0 0 1</ROTATION><LOCALTRANSLATION>0 0 %d</LOCALTRANSLATION><LOCALROTATION>0 0 0 1</LOCALROTATION><PARENTID>%d</PARENTID></BONE>%n";
        String vertex =
                "<VERTEX><POS>%d 0 %d</POS><NORM>0 -1 0</NORM><TEXCOORD>0.5 0.5</TEXCOORD><INFLUENCE ID='1'>1</INFLUENCE></VERTEX>%n";
        String key = "<KEYFRAME TIME='%d'><TRANSLATION>0 0 2</TRANSLATION><ROTATION>0 0 %s %s</ROTATION></KEYFRAME>%n";
        return texture(root)
                .write("flag.cfg", "skeleton=flag.xsf\nmesh=flag.xmf\nanimation=flag_wave.xaf\nmaterial=flag.xrf\n")
                .write(
                        "flag.xsf",
                        "<HEADER MAGIC='XSF' VERSION='900'/>\n<SKELETON>" + bone.formatted(0, "pole", 0, 0, -1)
                                + bone.formatted(1, "top", 2, -2, 0) + "</SKELETON>")
                .write(
                        "flag.xmf",
                        "<MESH VERSION='1000'><SUBMESH MATERIAL='0'>" + vertex.formatted(0, 0) + vertex.formatted(2, 2)
                                + vertex.formatted(0, 3) + "<FACE VERTEXID='0 1 2'/></SUBMESH></MESH>")
                .write(
                        "flag_wave.xaf",
                        "<ANIMATION DURATION='1'><TRACK BONEID='1'>" + key.formatted(0, 0, 1)
                                + key.formatted(1, -HALF_ROOT, HALF_ROOT) + "</TRACK></ANIMATION>")
                .write("flag.xrf", "<MATERIAL><DIFFUSE>255 255 255 0</DIFFUSE><MAP>flag.raw</MAP></MATERIAL>");
    }

    private static TestProject texture(Path root) {
        return new TestProject(root).write("flag.raw", pack(1, 1, 4, 0xFF40C020));
    }

    private static Object[] vertex(float x, float z) {
        return new Object[] {x, 0f, z, 0f, -1f, 0f, -1, 0, 0.5f, 0.5f, 1, 1, 1f};
    }

    /** Packs values as little-endian bytes, with a NUL after each string. */
    private static byte[] pack(Object... values) {
        ByteBuffer out = ByteBuffer.allocate(1024).order(ByteOrder.LITTLE_ENDIAN);
        for (Object value : values) {
            if (value instanceof Integer whole) {
                out.putInt(whole);
            } else if (value instanceof Float number) {
                out.putFloat(number);
            } else {
                out.put(value instanceof Object[] more ? pack(more) : (value + "\0").getBytes(StandardCharsets.UTF_8));
            }
        }
        return Arrays.copyOf(out.array(), out.position());
    }
}
