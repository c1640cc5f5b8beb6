package org.inlay.godot;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.sprites.values.Reals;

/**
 * Writes one file in Godot's text format: a resource ({@code .tres}) or a scene ({@code .tscn}).
 *
 * <p>A value is a string, a boolean, a number, a list, a map or a {@link Literal}. Strings are always escaped.
 */
public final class GodotText {
    /** A value that is already spelt in Godot's syntax. Never make one from a user's text. */
    public record Literal(String text) {}

    /** A node or a resource within the file, with its properties in the order in which they were set. */
    public static final class Section {
        private final StringBuilder text;

        private Section(String header) {
            text = new StringBuilder("\n[" + header + "]\n");
        }

        public Section set(String property, Object value) {
            text.append(property.matches("[\\w/:]+") ? property : quote(property))
                    .append(" = ")
                    .append(spell(value))
                    .append('\n');
            return this;
        }
    }

    private final String header;
    private final Map<String, Literal> externals = new HashMap<>();
    private final Map<String, Literal> embedded = new HashMap<>();
    private final List<Section> externalSections = new ArrayList<>();
    private final List<Section> embeddedSections = new ArrayList<>();
    private final List<Section> body = new ArrayList<>();
    private final Set<String> editable = new TreeSet<>();

    private GodotText(String header) {
        this.header = header;
    }

    public static GodotText resource(String type) {
        return new GodotText("[gd_resource type=" + quote(type) + " format=3]\n");
    }

    public static GodotText scene() {
        return new GodotText("[gd_scene format=3]\n");
    }

    /** Refers to another file, by its path relative to this one. */
    public Literal external(String type, String path) {
        return externals.computeIfAbsent(path, first -> {
            String id = quote("e" + externalSections.size());
            externalSections.add(
                    new Section("ext_resource type=" + quote(type) + " path=" + quote(path) + " id=" + id));
            return new Literal("ExtResource(" + id + ")");
        });
    }

    /**
     * Embeds a resource, after any that are embedded while its properties are set. Equal resources are embedded once.
     */
    public Literal embed(String type, Consumer<Section> properties) {
        Section content = new Section(type);
        properties.accept(content);
        return embedded.computeIfAbsent(content.text.toString(), text -> {
            String id = quote("s" + embeddedSections.size());
            Section section = new Section("sub_resource type=" + quote(type) + " id=" + id);
            section.text.append(text, text.indexOf("]\n") + 2, text.length());
            embeddedSections.add(section);
            return new Literal("SubResource(" + id + ")");
        });
    }

    /** Embeds the shape of a rectangular {@code CollisionShape2D}. */
    public Literal rectangleShape(double width, double height) {
        return embed("RectangleShape2D", shape -> shape.set("size", vector(width, height)));
    }

    /** Begins the properties of a resource file's own resource. */
    public Section main() {
        return section("resource");
    }

    /**
     * Adds a node.
     *
     * @param name one that {@link #nodeName} leaves as it is
     * @param parent empty for the root, a dot for its children, and otherwise the path below the root
     */
    public Section node(String name, String type, String parent) {
        return section("node name=" + quote(name) + " type=" + quote(type) + parentAttribute(parent));
    }

    /** Adds a node that is an instance of an {@link #external} {@code PackedScene}. */
    public Section instance(String name, Literal scene, String parent) {
        return section("node name=" + quote(name) + parentAttribute(parent) + " instance=" + scene.text);
    }

    public byte[] bytes() {
        List<Section> last = editable.stream()
                .map(path -> new Section("editable path=" + quote(path)))
                .toList();
        return Stream.of(externalSections, embeddedSections, body, last)
                .flatMap(List::stream)
                .map(section -> section.text)
                .collect(Collectors.joining("", header, ""))
                .getBytes(StandardCharsets.UTF_8);
    }

    /** Returns a constructor's call, such as {@code Vector2(1, 2.5)}. */
    public static Literal call(String type, double... numbers) {
        return new Literal(DoubleStream.of(numbers)
                .mapToObj(number -> Reals.format(number + 0.0))
                .collect(Collectors.joining(", ", type + "(", ")")));
    }

    public static Literal vector(double x, double y) {
        return call("Vector2", x, y);
    }

    public static Literal colour(int argb) {
        return call(
                "Color",
                IntStream.of(16, 8, 0, 24)
                        .mapToDouble(shift -> Math.round((argb >> shift & 0xFF) * 1e6 / 255) / 1e6)
                        .toArray());
    }

    public static Literal stringName(String text) {
        return new Literal("&" + quote(text));
    }

    public static Literal nodePath(String path) {
        return new Literal("NodePath(" + quote(path) + ")");
    }

    /** Returns a dictionary that keeps its order, from keys and values in turn. */
    public static Map<String, Object> dictionary(Object... keysAndValues) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            map.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return map;
    }

    /** Replaces the characters that Godot forbids in the name of a node. */
    public static String nodeName(String text) {
        return text.isBlank() ? "_" : text.replaceAll("[.:@/\"%\\p{Cntrl}]", "_");
    }

    public static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char each : text.toCharArray()) {
            if (each == '"' || each == '\\') {
                quoted.append('\\').append(each);
            } else if (each < ' ') {
                // A string of Godot's cannot hold the character zero.
                quoted.append('\\').append(String.format(Locale.ROOT, "u%04x", each == 0 ? 0xFFFD : (int) each));
            } else {
                quoted.append(each);
            }
        }
        return quoted.append('"').toString();
    }

    private static String spell(Object value) {
        if (value instanceof Literal literal) {
            return literal.text;
        }
        if (value instanceof Double || value instanceof Float) {
            if (!Double.isFinite(((Number) value).doubleValue())) {
                return value.toString()
                        .replace("NaN", "nan")
                        .replace("-Infinity", "inf_neg")
                        .replace("Infinity", "inf");
            }
            String number = Reals.format(((Number) value).doubleValue() + 0.0);
            return number.contains(".") ? number : number + ".0";
        }
        if (value == null || value instanceof Boolean || value instanceof Number) {
            return String.valueOf(value);
        }
        if (value instanceof Collection<?> items) {
            return items.stream().map(GodotText::spell).collect(Collectors.joining(", ", "[", "]"));
        }
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> spell(entry.getKey()) + ": " + spell(entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        return quote(value.toString());
    }

    private static String parentAttribute(String parent) {
        return parent.isEmpty() ? "" : " parent=" + quote(parent);
    }

    private Section section(String sectionHeader) {
        Section section = new Section(sectionHeader);
        body.add(section);
        return section;
    }

    /** Begins the overrides of a child of an {@link #instance}, and lets Godot's editor show and keep them. */
    Section inherited(String name, String instance) {
        editable.add(instance);
        return section("node name=" + quote(name) + parentAttribute(instance));
    }
}
