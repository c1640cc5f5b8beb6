package org.inlay.core.internal.cache;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Writes values as bytes, which a {@link ByteReader} reads in the same order. */
final class ByteWriter {
    /**
     * The size of a buffer. Small buffers are never copied to grow, and Java writes them without allocating a large
     * buffer.
     */
    private static final int BUFFER_SIZE = 1 << 16;

    private final List<ByteBuffer> buffers = new ArrayList<>();
    private ByteBuffer out = ByteBuffer.allocate(0);
    private int bytesInEarlierBuffers;

    void writeInt(int value) {
        ensureCapacity(Integer.BYTES).putInt(value);
    }

    void writeLong(long value) {
        ensureCapacity(Long.BYTES).putLong(value);
    }

    void writeBoolean(boolean value) {
        ensureCapacity(1).put((byte) (value ? 1 : 0));
    }

    void writeString(String value) {
        byte[] bytes = value.getBytes(StandardCharsets.UTF_8);
        ensureCapacity(Integer.BYTES + bytes.length).putInt(bytes.length).put(bytes);
    }

    /** Writes only a flag if the value equals {@code usual}, which the reader must already know. */
    void writeString(String value, String usual) {
        writeBoolean(value.equals(usual));
        if (!value.equals(usual)) {
            writeString(value);
        }
    }

    <T> void writeList(Collection<T> values, Consumer<T> element) {
        writeInt(values.size());
        values.forEach(element);
    }

    /**
     * Writes a long list on all cores. Each range of values gets its own writer, and the results are joined in order.
     */
    <T> void writeListInParallel(Collection<T> values, BiConsumer<ByteWriter, T> element) {
        writeInt(values.size());

        append(List.copyOf(values).parallelStream().collect(ByteWriter::new, element, ByteWriter::append));
    }

    <T> void writeMap(Map<String, T> values, Consumer<T> value) {
        writeList(values.entrySet(), entry -> {
            writeString(entry.getKey());
            value.accept(entry.getValue());
        });
    }

    /**
     * Writes a list with its byte length, so that the reader can skip it. A list that was read lazily is copied
     * undecoded.
     */
    <T> void writeLazyList(List<T> values, Consumer<T> element) {
        ByteBuffer piece = ensureCapacity(Integer.BYTES);
        int place = piece.position();
        writeInt(0);
        int start = size();
        if (values instanceof ByteReader.LazyList<T> lazy) {
            ensureCapacity(lazy.bytes().remaining()).put(lazy.bytes());
        } else {
            writeList(values, element);
        }
        piece.putInt(place, size() - start);
    }

    /** What has been written, in order. */
    List<ByteBuffer> buffers() {
        return buffers.stream().map(piece -> piece.duplicate().flip()).toList();
    }

    private void append(ByteWriter next) {
        bytesInEarlierBuffers = size() + next.bytesInEarlierBuffers;
        out = next.out;
        buffers.addAll(next.buffers);
    }

    private int size() {
        return bytesInEarlierBuffers + out.position();
    }

    private ByteBuffer ensureCapacity(int bytes) {
        if (out.remaining() < bytes) {
            bytesInEarlierBuffers = size();
            out = ByteBuffer.allocate(Math.max(BUFFER_SIZE, bytes));
            buffers.add(out);
        }
        return out;
    }
}
