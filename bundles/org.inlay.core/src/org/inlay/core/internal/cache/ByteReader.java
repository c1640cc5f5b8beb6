package org.inlay.core.internal.cache;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** Reads what a {@link ByteWriter} has written. */
record ByteReader(ByteBuffer in) {
    /** A list that is decoded on first access. Any thread may read it. */
    static final class LazyList<T> extends AbstractList<T> {
        private final ByteBuffer bytes;
        private final Function<ByteReader, T> element;
        private volatile List<T> values;

        private LazyList(ByteBuffer bytes, Function<ByteReader, T> element) {
            this.bytes = bytes;
            this.element = element;
        }

        @Override
        public T get(int index) {
            if (values == null) {
                ByteReader reader = new ByteReader(bytes());
                values = reader.readList(() -> element.apply(reader));
            }
            return values.get(index);
        }

        @Override
        public int size() {
            return bytes.getInt(0);
        }

        ByteBuffer bytes() {
            return bytes.duplicate();
        }
    }

    int readInt() {
        return in.getInt();
    }

    long readLong() {
        return in.getLong();
    }

    boolean readBoolean() {
        return in.get() != 0;
    }

    String readString() {
        int length = in.getInt();
        return new String(in.array(), in.arrayOffset() + skip(length), length, StandardCharsets.UTF_8);
    }

    String readString(String usual) {
        return readBoolean() ? usual : readString();
    }

    <T> List<T> readList(Supplier<T> element) {
        int count = readInt();
        List<T> values = new ArrayList<>(Math.min(count, in.remaining()));
        while (values.size() < count) {
            values.add(element.get());
        }
        return values;
    }

    <T> Map<String, T> readMap(Supplier<T> value) {
        Map<String, T> values = new LinkedHashMap<>();
        for (int left = readInt(); left > 0; left--) {
            values.put(readString(), value.get());
        }
        return values;
    }

    <T> List<T> readLazyList(Function<ByteReader, T> element) {
        int length = readInt();
        return new LazyList<>(in.slice(skip(length), length), element);
    }

    /** Skips bytes, and returns the position before them. */
    private int skip(int bytes) {
        in.position(in.position() + bytes);
        return in.position() - bytes;
    }
}
