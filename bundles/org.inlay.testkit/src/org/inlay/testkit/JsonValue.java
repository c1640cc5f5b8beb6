package org.inlay.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Parsed JSON: a map, a list, text, a number, a boolean or null. */
public record JsonValue(Object value) {
    public static JsonValue parse(String text) {
        try (JsonParser parser = new JsonFactory().createParser(text)) {
            JsonValue value = read(parser, parser.nextToken());
            assertThat(parser.nextToken()).as("what follows the JSON value").isNull();
            return value;
        } catch (IOException e) {
            throw new AssertionError("not JSON: " + text, e);
        }
    }

    /** Returns a member of an object, or a JSON null if there is none. */
    public JsonValue get(String key) {
        return members().getOrDefault(key, new JsonValue(null));
    }

    public JsonValue get(int index) {
        return items().get(index);
    }

    public Map<String, JsonValue> members() {
        Map<String, JsonValue> members = new LinkedHashMap<>();
        ((Map<?, ?>) value).forEach((key, member) -> members.put((String) key, (JsonValue) member));
        return members;
    }

    public List<JsonValue> items() {
        return ((List<?>) value).stream().map(JsonValue.class::cast).toList();
    }

    public List<Integer> integers() {
        return items().stream().map(JsonValue::integer).toList();
    }

    public int integer() {
        return ((Number) value).intValue();
    }

    public String text() {
        return (String) value;
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }

    private static JsonValue read(JsonParser parser, JsonToken token) throws IOException {
        if (token == JsonToken.START_OBJECT) {
            Map<String, JsonValue> members = new LinkedHashMap<>();
            while (parser.nextToken() != JsonToken.END_OBJECT) {
                members.put(parser.currentName(), read(parser, parser.nextToken()));
            }
            return new JsonValue(members);
        }
        if (token == JsonToken.START_ARRAY) {
            List<JsonValue> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(read(parser, parser.currentToken()));
            }
            return new JsonValue(items);
        }
        if (token == null) {
            throw new IOException("there is no value");
        }
        if (token.isNumeric()) {
            return new JsonValue(parser.getNumberValue());
        }
        return new JsonValue(token.isBoolean() ? parser.getBooleanValue() : parser.getValueAsString());
    }
}
