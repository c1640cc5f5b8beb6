package org.inlay.sovereign.internal.format;

import com.fasterxml.jackson.core.JsonToken;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Wording;

/**
 * Reads the properties of a JSON object as the engine does: names are exact, the last of a repeated one wins, an
 * absent one has its default, and a value of the wrong kind is an error.
 */
final class JsonFieldReader {
    private static final BigInteger MAX_UNSIGNED =
            BigInteger.ONE.shiftLeft(Long.SIZE).subtract(BigInteger.ONE);

    private final String path;
    private final LocatedJson object;
    private final List<Problem> problems;
    private final Set<String> knownNames = new HashSet<>();

    private JsonFieldReader(String path, LocatedJson object, List<Problem> problems) {
        this.path = path;
        this.object = object;
        this.problems = problems;
    }

    /** Reads an object, and then warns of the properties that the reader did not ask for. */
    static <T> T read(String path, LocatedJson json, List<Problem> problems, Function<JsonFieldReader, T> reader) {
        JsonFieldReader fields = new JsonFieldReader(path, json, problems);
        boolean isObject = fields.expect(json, JsonToken.START_OBJECT, "an object");
        if (!isObject) {
            return reader.apply(new JsonFieldReader(
                    path,
                    new LocatedJson(JsonToken.START_OBJECT, null, "", List.of(), json.line(), json.column()),
                    problems));
        }
        T result = reader.apply(fields);
        json.children().stream()
                .filter(child -> !fields.knownNames.contains(child.key()))
                .forEach(child -> problems.add(Problem.warning(
                        child.locationIn(path),
                        "unknown-property",
                        "the engine ignores " + Wording.quote(child.key()) + ", and the next build drops it"
                                + Wording.didYouMean(child.key(), fields.knownNames))));
        return result;
    }

    int integer(String name, int absent) {
        return get(name, absent, this::integer);
    }

    long unsigned(String name) {
        return get(
                name,
                0L,
                json -> integerInRange(json, BigInteger.ZERO, MAX_UNSIGNED).longValue());
    }

    /** Reads a string. Returns "" if the property is absent, and null if it is JSON null. */
    String string(String name) {
        return get(
                name,
                "",
                json -> json.kind() == JsonToken.VALUE_NULL
                        ? null
                        : expect(json, JsonToken.VALUE_STRING, "text") ? json.text() : "");
    }

    List<Integer> integers(String name, List<Integer> absent) {
        return get(name, absent, json -> items(json).stream().map(this::integer).toList());
    }

    /** Reads a list of integers. Returns {@code absent} if the property is missing, null or empty. */
    List<Integer> nonEmptyIntegers(String name, List<Integer> absent) {
        List<Integer> values = get(
                name,
                absent,
                json -> json.kind() == JsonToken.VALUE_NULL
                        ? absent
                        : items(json).stream().map(this::integer).toList());
        return values.isEmpty() ? absent : values;
    }

    List<LocatedJson> array(String name) {
        return get(name, List.of(), this::items);
    }

    <T> List<T> objects(String name, Function<JsonFieldReader, T> reader) {
        return array(name).stream()
                .map(item -> read(path, item, problems, reader))
                .toList();
    }

    /** Reads an object whose keys are numbers, or an enumeration's names in any letter case. */
    <T> Map<Integer, T> byEnum(String name, List<String> names, Function<JsonFieldReader, T> reader) {
        return get(name, Map.of(), json -> {
            Map<Integer, T> values = new LinkedHashMap<>();
            for (LocatedJson entry :
                    expect(json, JsonToken.START_OBJECT, "an object") ? json.children() : List.<LocatedJson>of()) {
                values.put(enumNumber(entry, names), read(path, entry, problems, reader));
            }
            return values;
        });
    }

    /** Marks a property as known without reading it, so that it causes no warning. */
    void ignore(String name) {
        knownNames.add(name);
    }

    private <T> T get(String name, T absent, Function<LocatedJson, T> reader) {
        knownNames.add(name);
        T value = absent;
        for (LocatedJson child : object.children()) {
            if (child.key().equals(name)) {
                value = reader.apply(child);
            }
        }
        return value;
    }

    private int enumNumber(LocatedJson entry, List<String> names) {
        for (int code = 0; code < names.size(); code++) {
            if (names.get(code).equalsIgnoreCase(entry.key())) {
                return code;
            }
        }
        try {
            return Integer.parseInt(entry.key());
        } catch (NumberFormatException e) {
            error(entry, "the engine knows no " + Wording.quote(entry.key()) + ", only " + String.join(", ", names));
            return 0;
        }
    }

    private int integer(LocatedJson json) {
        return json.kind() == JsonToken.VALUE_NUMBER_INT && json.text().length() < 10
                ? Integer.parseInt(json.text())
                : integerInRange(json, BigInteger.valueOf(Integer.MIN_VALUE), BigInteger.valueOf(Integer.MAX_VALUE))
                        .intValue();
    }

    private BigInteger integerInRange(LocatedJson json, BigInteger least, BigInteger most) {
        if (!expect(json, JsonToken.VALUE_NUMBER_INT, "a plain whole number")) {
            return BigInteger.ZERO;
        }
        BigInteger value = new BigInteger(json.text());
        if (value.compareTo(least) < 0 || value.compareTo(most) > 0) {
            error(json, describe(json) + " must be from " + least + " to " + most + ", but is " + json.text());
        }
        return value;
    }

    private List<LocatedJson> items(LocatedJson json) {
        return expect(json, JsonToken.START_ARRAY, "a list") ? json.children() : List.of();
    }

    private boolean expect(LocatedJson json, JsonToken kind, String description) {
        if (json.kind() != kind) {
            error(
                    json,
                    describe(json) + " must be " + description + ", but is "
                            + (json.kind() == JsonToken.VALUE_STRING ? Wording.quote(json.text()) : json.text()));
        }
        return json.kind() == kind;
    }

    private static String describe(LocatedJson json) {
        return json.key() == null ? "this value" : json.key();
    }

    private void error(LocatedJson at, String message) {
        problems.add(Problem.error(at.locationIn(path), "json-value", message));
    }
}
