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
    private static final int PIECE = 1 << 16;

    private final List<ByteBuffer> pieces = new ArrayList<>();
    private ByteBuffer out = ByteBuffer.allocate(0);
    private int earlier;

    void number(int value) {
        room(Integer.BYTES).putInt(value);
    }

    void wide(long value) {
        room(Long.BYTES).putLong(value);
    }

    void flag(boolean value) {
        room(1).put((byte) (value ? 1 : 0));
    }

    void text(String value) {
        byte[] bytes = value.getBytes(StandardCharsets.UTF_8);
        room(Integer.BYTES + bytes.length).putInt(bytes.length).put(bytes);
    }

    /** Writes only a flag if the value equals {@code usual}, which the reader must already know. */
    void text(String value, String usual) {
        flag(value.equals(usual));
        if (!value.equals(usual)) {
            text(value);
        }
    }

    <T> void list(Collection<T> values, Consumer<T> element) {
        number(values.size());
        values.forEach(element);
    }

    /**
     * Writes a long list on all cores. Each range of values gets its own writer, and the results are joined in order.
     */
    <T> void longList(Collection<T> values, BiConsumer<ByteWriter, T> element) {
        number(values.size());

        append(List.copyOf(values).parallelStream().collect(ByteWriter::new, element, ByteWriter::append));
    }

    <T> void map(Map<String, T> values, Consumer<T> value) {
        list(values.entrySet(), entry -> {
            text(entry.getKey());
            value.accept(entry.getValue());
        });
    }

    /**
     * Writes a list with its byte length, so that the reader can skip it. A list that was read lazily is copied
     * undecoded.
     */
    <T> void lazyList(List<T> values, Consumer<T> element) {
        ByteBuffer piece = room(Integer.BYTES);
        int place = piece.position();
        number(0);
        int start = size();
        if (values instanceof ByteReader.LazyList<T> lazy) {
            room(lazy.bytes().remaining()).put(lazy.bytes());
        } else {
            list(values, element);
        }
        piece.putInt(place, size() - start);
    }

    /** What has been written, in order. */
    List<ByteBuffer> pieces() {
        return pieces.stream().map(piece -> piece.duplicate().flip()).toList();
    }

    private void append(ByteWriter next) {
        earlier = size() + next.earlier;
        out = next.out;
        pieces.addAll(next.pieces);
    }

    private int size() {
        return earlier + out.position();
    }

    private ByteBuffer room(int bytes) {
        if (out.remaining() < bytes) {
            earlier = size();
            out = ByteBuffer.allocate(Math.max(PIECE, bytes));
            pieces.add(out);
        }
        return out;
    }
}
