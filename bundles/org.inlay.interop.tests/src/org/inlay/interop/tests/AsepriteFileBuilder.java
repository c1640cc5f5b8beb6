package org.inlay.interop.tests;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;

/** Writes an {@code .aseprite} file of two pixels side by side. */
final class AsepriteFileBuilder {
    private final int bits;
    private final Map<Integer, Byte> header = new HashMap<>();
    private final List<List<byte[]>> frames = new ArrayList<>();

    AsepriteFileBuilder(int bits) {
        this.bits = bits;
    }

    /** Starts a frame, which shows for 50ms more than the one before it. */
    AsepriteFileBuilder frame() {
        frames.add(new ArrayList<>());
        return this;
    }

    AsepriteFileBuilder layer(int flags, int type, int depth, int blend, int opacity, String name) {
        return chunk(0x2004, words(flags, type, depth, 0, 0, blend, opacity, 0), text(name));
    }

    AsepriteFileBuilder cel(int layer, int x, int zIndex, int... bytes) {
        return chunk(
                0x2005,
                words(layer, x, 0),
                bytes(255),
                words(2, zIndex),
                new byte[5],
                words(bytes.length * 8 / bits, 1),
                deflated(bytes));
    }

    AsepriteFileBuilder link(int layer, int frame) {
        return chunk(0x2005, words(layer, 0, 0), bytes(255), words(1, 0), new byte[5], words(frame));
    }

    /** Adds a palette of two colours, of which the first is the transparent one. */
    AsepriteFileBuilder palette() {
        return chunk(
                0x2019,
                words(2, 0, 0, 0, 1, 0),
                new byte[8],
                words(0),
                bytes(9, 9, 9, 255),
                words(1),
                bytes(10, 20, 30, 255),
                text("ink"));
    }

    AsepriteFileBuilder tag(String name, int from, int to, int direction) {
        return tag(name, from, to, direction, 0);
    }

    AsepriteFileBuilder tag(String name, int from, int to, int direction, int repeat) {
        return chunk(
                0x2018,
                words(1),
                new byte[8],
                words(from, to),
                bytes(direction),
                words(repeat),
                new byte[10],
                text(name));
    }

    /** Sets a byte of the file's header. */
    AsepriteFileBuilder header(int offset, int value) {
        header.put(offset, (byte) value);
        return this;
    }

    /**
     * Adds a tilemap layer with one tile of 2x2 pixels, the grey values 1 to 4 in reading order. Only the upper row is
     * visible.
     */
    AsepriteFileBuilder tilemap(int flips) {
        chunk(
                0x2023,
                words(0, 0, 6, 0, 2, 0, 2, 2, 1),
                new byte[14],
                text("set"),
                words(0, 0),
                deflated(0, 0, 0, 0, 0, 0, 0, 0, 1, 255, 2, 255, 3, 255, 4, 255));
        chunk(0x2004, words(1, 2, 0, 0, 0, 0, 255, 0), text("tiles"), words(0, 0));
        return chunk(
                0x2005,
                words(0, 0, 0),
                bytes(255),
                words(3, 0),
                new byte[5],
                words(1, 1, 32, 0xFFFF, 0x1FFF, 0, 0x8000, 0, 0x4000, 0, 0x2000),
                new byte[10],
                deflated(1, 0, 0, flips << 5));
    }

    AsepriteFileBuilder slice(int x, int pivotX) {
        return chunk(
                0x2022,
                words(1, 0, 3, 0, 0, 0),
                text("foot"),
                words(0, 0, x, 0, 0, 0, 1, 0, 1, 0),
                new byte[16],
                words(pivotX, 0, 0, 0));
    }

    /** Adds user data to the chunk before it. */
    AsepriteFileBuilder userData(String text) {
        return chunk(0x2020, words(1, 0), text(text));
    }

    byte[] toBytes() {
        Stream<byte[]> blocks = IntStream.range(0, frames.size())
                .mapToObj(i -> withLength(join(
                        words(0xF1FA, frames.get(i).size(), 50 * (i + 1), 0, 0, 0),
                        join(frames.get(i).toArray(byte[][]::new)))));
        byte[] file = withLength(join(
                Arrays.copyOf(words(0xA5E0, frames.size(), 2, 1, bits, 1, 0, 100), 124),
                join(blocks.toArray(byte[][]::new))));
        header.forEach((offset, value) -> file[offset] = value);
        return file;
    }

    private AsepriteFileBuilder chunk(int type, byte[]... parts) {
        frames.get(frames.size() - 1).add(withLength(join(words(type), join(parts))));
        return this;
    }

    private static byte[] deflated(int... values) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(bytes(values));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    private static byte[] withLength(byte[] content) {
        return join(words(content.length + 4, 0), content);
    }

    private static byte[] text(String text) {
        return join(words(text.length()), text.getBytes(StandardCharsets.UTF_8));
    }

    private static byte[] words(int... words) {
        return bytes(IntStream.of(words)
                .flatMap(word -> IntStream.of(word, word >> 8))
                .toArray());
    }

    private static byte[] bytes(int... values) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        IntStream.of(values).forEach(out::write);
        return out.toByteArray();
    }

    private static byte[] join(byte[]... parts) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Stream.of(parts).forEach(out::writeBytes);
        return out.toByteArray();
    }
}
