package org.inlay.bake.formats.cal3d;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.inlay.core.exchange.StrictTextDecoder;
import org.inlay.core.problems.Wording;

/**
 * Reads Cal3D's binary format. Each count is checked against the bytes that remain before memory is allocated for it.
 */
final class Cal3dBinaryFile implements Cal3dFile {
    private static final int WITH_FLAGS = 1200;
    private static final int WITH_MORPHS = 1300;
    private static final int TRANSFORM_FLOATS = 7;

    private interface ItemReader<T> {
        T read() throws IOException;
    }

    private final ByteBuffer in;
    private int version;

    Cal3dBinaryFile(byte[] file) {
        in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    }

    @Override
    public List<Joint> skeleton() throws IOException {
        readHeader("CSF", "skeleton");
        return readList(readCount("bones", 68), () -> {
            String name = new String(readString(), StandardCharsets.UTF_8); // used only in messages
            float[] place = readFloats(TRANSFORM_FLOATS);
            float[] bind = readFloats(TRANSFORM_FLOATS);
            Joint joint = Joint.of(name, in.getInt(), place, bind);
            skip(readCount("children", 4) * 4L);
            return joint;
        });
    }

    @Override
    public List<RawSubmesh> mesh() throws IOException {
        readHeader("CMF", "mesh");
        return readList(readCount("submeshes", 24), this::readSubmesh);
    }

    @Override
    public RawAnimation animation() throws IOException {
        readHeader("CAF", "animation");
        if (version >= WITH_MORPHS && in.getInt() != 0) {
            throw new IOException("its tracks are bit-packed, which is not supported");
        }
        float duration = readFloat();
        int tracks = readCount("tracks", 8);
        boolean isQuantised = version >= WITH_FLAGS && (in.getInt() & 1) == 1;
        RawAnimation motion = new RawAnimation(duration, readList(tracks, () -> {
            int bone = in.getInt();
            int keys = readCount("keys", isQuantised ? 12 : 32);
            float[] grid = readFloats(isQuantised ? 6 : 0);
            return new KeyframeTrack(
                    bone,
                    readList(
                            keys,
                            () -> isQuantised
                                    ? readQuantisedKeyframe(duration, grid)
                                    : new Keyframe(readFloat(), readFloats(TRANSFORM_FLOATS))));
        }));
        if (in.hasRemaining()) {
            throw new IOException("it has " + Wording.count(in.remaining(), "byte") + " after its last key");
        }
        return motion;
    }

    @Override
    public Material material() throws IOException {
        readHeader("CRF", "material");
        skip(4);
        int diffuse = Integer.reverseBytes(in.getInt()) >>> 8;
        skip(8);
        return new Material(diffuse, readList(readCount("maps", 4), () -> {
            String name = StrictTextDecoder.utf8(readString());
            if (version >= WITH_MORPHS) {
                readString();
            }
            return name;
        }));
    }

    private RawSubmesh readSubmesh() throws IOException {
        int material = in.getInt();
        int vertexCount = readCount("vertices", 36);
        int faceCount = readCount("faces", 12);
        skip(4); // levels of detail
        int springCount = readCount("springs", 16);
        int uvSets = readCount("sets of texture coordinates", 1);
        int morphs = version >= WITH_MORPHS ? readCount("morph targets", 8) : 0;
        List<RawSubmesh.Vertex> vertices = readList(vertexCount, () -> readVertex(uvSets, springCount > 0));
        List<RawSubmesh.Spring> springs =
                readList(springCount, () -> new RawSubmesh.Spring(in.getInt(), in.getInt(), readFloats(2)[1]));
        for (int morph = 0; morph < morphs; morph++) {
            readString();
            skip(readCount("vertices of a morph target", 28) * (28 + 8L * uvSets));
        }
        return new RawSubmesh(
                material,
                vertices,
                springs,
                IntStream.range(0, 3 * faceCount).map(corner -> in.getInt()).toArray(),
                false);
    }

    private RawSubmesh.Vertex readVertex(int uvSets, boolean hasMass) throws IOException {
        float[] position = readFloats(3);
        float[] normal = readFloats(3);
        skip(8);
        float[] uv = uvSets > 0 ? readFloats(2) : new float[2];
        skip(8L * Math.max(0, uvSets - 1));
        int[] bones = new int[readCount("influences", 8)];
        float[] weights = new float[bones.length];
        for (int i = 0; i < bones.length; i++) {
            bones[i] = in.getInt();
            weights[i] = readFloat();
        }
        return new RawSubmesh.Vertex(position, normal, uv, bones, weights, hasMass ? readFloat() : 0);
    }

    /**
     * Reads a compressed keyframe. The translation is packed into 11, 11 and 10 bits. The rotation omits its largest
     * component, and two low bits say which one.
     */
    private Keyframe readQuantisedKeyframe(float duration, float[] grid) {
        float time = in.getChar() / 65535f * duration;
        int steps = in.getInt();
        int[] stored = {in.getShort(), in.getShort(), in.getShort()};
        int omitted = 2 * (stored[1] & 1) + (stored[2] & 1);
        float[] place = {
            grid[0] + grid[3] * (steps & 2047),
            grid[1] + grid[4] * (steps >> 11 & 2047),
            grid[2] + grid[5] * (steps >>> 22),
            0,
            0,
            0,
            0
        };
        float rest = 1;
        for (int i = 0; i < stored.length; i++) {
            float component = (i == 0 ? stored[i] : stored[i] & ~1) / (32767 * 1.41421f);
            place[3 + (i < omitted ? i : i + 1)] = component;
            rest -= component * component;
        }
        place[3 + omitted] = (float) Math.sqrt(Math.max(0, rest));
        return new Keyframe(time, place);
    }

    private void readHeader(String magic, String kind) throws IOException {
        if (!new String(in.array(), 0, 3, StandardCharsets.ISO_8859_1).equals(magic)) {
            throw new IOException("it is no Cal3D " + kind);
        }
        skip(4);
        version = Cal3dFile.requireSupportedVersion(in.getInt());
    }

    private int readCount(String things, int leastBytesOfOne) throws IOException {
        int count = in.getInt();
        if (count < 0 || count > in.remaining() / leastBytesOfOne) {
            throw new IOException("it counts " + count + " " + things + " with " + Wording.count(in.remaining(), "byte")
                    + " left, so it is truncated or damaged");
        }
        return count;
    }

    private static <T> List<T> readList(int count, ItemReader<T> item) throws IOException {
        List<T> items = new ArrayList<>();
        while (items.size() < count) {
            items.add(item.read());
        }
        return items;
    }

    /** Reads a string's bytes up to its closing NUL, which some exporters leave out. */
    private byte[] readString() throws IOException {
        byte[] bytes = new byte[readCount("characters", 1)];
        in.get(bytes);
        return Arrays.copyOf(
                bytes,
                IntStream.range(0, bytes.length)
                        .filter(at -> bytes[at] == 0)
                        .findFirst()
                        .orElse(bytes.length));
    }

    private float readFloat() throws IOException {
        return Cal3dFile.requireFinite(in.getFloat());
    }

    private float[] readFloats(int count) throws IOException {
        float[] numbers = new float[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = readFloat();
        }
        return numbers;
    }

    private void skip(long bytes) {
        if (bytes > in.remaining()) {
            throw new BufferUnderflowException();
        }
        in.position(in.position() + (int) bytes);
    }
}
