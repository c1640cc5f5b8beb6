package org.inlay.core.exchange;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.PrettyPrinter;
import com.fasterxml.jackson.core.util.ByteArrayBuilder;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.AbstractList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.IntToLongFunction;

/** Writes plain Java values as JSON. */
public final class JsonText {
    private JsonText() {}

    /** Returns a JSON object, in the given order, from alternating keys and values. */
    public static Map<String, Object> object(Object... keysAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            object.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return object;
    }

    /**
     * Returns JSON on one line. Maps, collections, numbers, booleans and null become their JSON equivalents, and any
     * other value becomes its {@code toString()}.
     */
    public static String of(Object value) {
        return new String(line(value), StandardCharsets.UTF_8);
    }

    /** Returns JSON on one line in UTF-8, without holding it as a string too. */
    public static byte[] line(Object value) {
        return bytes(value, null, "");
    }

    /** Returns indented JSON in UTF-8, with the same line endings on every system. */
    public static byte[] file(Object value) {
        DefaultPrettyPrinter indented = new DefaultPrettyPrinter(Separators.createDefaultInstance()
                        .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                        .withObjectEmptySeparator("")
                        .withArrayEmptySeparator(""))
                .withObjectIndenter(new DefaultIndenter("  ", "\n"));
        return bytes(value, indented, "\n");
    }

    /**
     * Returns a JSON array of whole numbers that are fetched as they are read, so that millions of them take no room as
     * objects.
     */
    public static List<Long> numbers(int count, IntToLongFunction numbers) {
        return new AbstractList<>() {
            @Override
            public Long get(int index) {
                return numbers.applyAsLong(Objects.checkIndex(index, count));
            }

            @Override
            public int size() {
                return count;
            }
        };
    }

    private static byte[] bytes(Object value, PrettyPrinter layout, String end) {
        ByteArrayBuilder bytes = new ByteArrayBuilder();
        // Jackson's own UTF-8 would escape the characters beyond the basic plane.
        try (JsonGenerator json =
                new JsonFactory().createGenerator(new OutputStreamWriter(bytes, StandardCharsets.UTF_8))) {
            json.setPrettyPrinter(layout);
            write(json, value);
            json.writeRaw(end);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void write(JsonGenerator json, Object value) throws IOException {
        if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                json.writeFieldName(entry.getKey().toString());
                write(json, entry.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof Collection<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                write(json, item);
            }
            json.writeEndArray();
        } else if (value instanceof OptionalInt optional) {
            write(json, optional.isPresent() ? optional.getAsInt() : null);
        } else if (value == null || value instanceof Number || value instanceof Boolean) {
            json.writeObject(value);
        } else {
            json.writeString(value.toString());
        }
    }
}
