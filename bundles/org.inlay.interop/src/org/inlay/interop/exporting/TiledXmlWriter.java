package org.inlay.interop.exporting;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.inlay.core.exchange.JsonText;
import org.inlay.sprites.values.Reals;

/**
 * Converts the JSON form of a Tiled file to the XML form. It spells the XML itself, since the platform's writer loses
 * the line breaks in attributes.
 */
final class TiledXmlWriter {
    /** The members that XML leaves out while they have these values. */
    private static final Map<String, String> DEFAULTS =
            Map.of("visible", "1", "opacity", "1", "rotation", "0", "margin", "0", "spacing", "0");

    private static final Set<String> SHAPES = Set.of("point", "ellipse", "capsule");
    /** The element for each item of an array. */
    private static final Map<String, String> ITEMS = Map.of(
            "tilesets",
            "tileset",
            "tiles",
            "tile",
            "objects",
            "object",
            "colors",
            "wangcolor",
            "wangtiles",
            "wangtile",
            "properties",
            "property",
            "animation",
            "frame",
            "wangsets",
            "wangset");
    /** The arrays that also have an element of their own. */
    private static final Set<String> WRAPPED = Set.of("properties", "animation", "wangsets");
    /** The elements whose {@code type} in JSON only repeats their name. */
    private static final Set<String> SELF_TYPED =
            Set.of("map", "tileset", "template", "layer", "objectgroup", "imagelayer", "group");

    private final StringBuilder xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>");

    private TiledXmlWriter() {}

    static byte[] write(Map<String, Object> json) {
        TiledXmlWriter writer = new TiledXmlWriter();
        writer.element((String) json.get("type"), json, "\n");
        return writer.xml.append('\n').toString().getBytes(StandardCharsets.UTF_8);
    }

    private void element(String name, Map<?, ?> json, String indent) {
        xml.append(indent).append('<').append(name);
        List<String> children = new ArrayList<>();
        json.forEach((member, value) -> {
            String key = (String) member;
            if (key.equals("wangid")) {
                attribute(key, ((List<?>) value).stream().map(String::valueOf).collect(Collectors.joining(",")));
            } else if (value instanceof Map
                    || value instanceof List
                    || SHAPES.contains(key)
                    || key.equals("image")
                    || key.equals("text")) {
                children.add(key);
            } else if (isAttribute(name, key, value)) {
                attribute(key, name.equals("property") && value instanceof Boolean ? value.toString() : spelt(value));
            }
        });
        int end = xml.append('>').length();
        children.forEach(key -> child(key, json, indent + " "));
        if (xml.length() == end) {
            xml.insert(end - 1, '/');
        } else {
            xml.append(name.equals("text") ? "" : indent)
                    .append("</")
                    .append(name)
                    .append('>');
        }
    }

    private static boolean isAttribute(String element, String key, Object value) {
        return switch (key) {
            case "type", "x", "y" -> !SELF_TYPED.contains(element) && !value.equals("");
            case "name" -> !element.equals("object") || !value.equals("");
            case "imagewidth", "imageheight" -> false;
            default -> !spelt(value).equals(DEFAULTS.get(key));
        };
    }

    private void child(String key, Map<?, ?> parent, String indent) {
        Object value = parent.get(key);
        if (value instanceof ExportedProperties.Members members) {
            items("properties", members.typed(), indent);
        } else if (value instanceof Map<?, ?> json) {
            element(key, json, indent);
        } else if (value instanceof List<?> list) {
            switch (key) {
                case "data" -> data(list, ((Number) parent.get("width")).intValue(), indent);
                case "layers" ->
                    list.stream()
                            .map(layer -> (Map<?, ?>) layer)
                            .forEach(layer -> element(
                                    layer.get("type").equals("tilelayer") ? "layer" : (String) layer.get("type"),
                                    layer,
                                    indent));
                case "polygon", "polyline" ->
                    element(
                            key,
                            Map.of(
                                    "points",
                                    list.stream()
                                            .map(point -> (Map<?, ?>) point)
                                            .map(point -> spelt(point.get("x")) + "," + spelt(point.get("y")))
                                            .collect(Collectors.joining(" "))),
                            indent);
                default -> items(key, list, indent);
            }
        } else if (key.equals("text")) {
            escape((String) value);
        } else if (SHAPES.contains(key)) {
            element(key, Map.of(), indent);
        } else if (!value.equals("")) {
            element(
                    key,
                    JsonText.object(
                            "source", value, "width", parent.get("imagewidth"), "height", parent.get("imageheight")),
                    indent);
        }
    }

    private void items(String key, List<?> items, String indent) {
        boolean isWrapped = WRAPPED.contains(key);
        xml.append(isWrapped ? indent + "<" + key + ">" : "");
        items.forEach(item -> element(ITEMS.get(key), (Map<?, ?>) item, isWrapped ? indent + " " : indent));
        xml.append(isWrapped ? indent + "</" + key + ">" : "");
    }

    private void data(List<?> cells, int width, String indent) {
        xml.append(indent).append("<data encoding=\"csv\">");
        for (int index = 0; index < cells.size(); index++) {
            xml.append(index == 0 ? "" : ",")
                    .append(index % width == 0 ? "\n" : "")
                    .append(((Number) cells.get(index)).longValue());
        }
        xml.append("\n</data>");
    }

    private void attribute(String name, String value) {
        xml.append(' ').append(name).append("=\"");
        escape(value);
        xml.append('"');
    }

    /** A character that XML cannot hold at all is spelt as its Unicode escape. */
    private void escape(String text) {
        text.codePoints().forEach(character -> {
            switch (character) {
                case '&' -> xml.append("&amp;");
                case '<' -> xml.append("&lt;");
                case '>' -> xml.append("&gt;");
                case '"' -> xml.append("&quot;");
                case '\n', '\r', '\t' -> xml.append("&#").append(character).append(';');
                default ->
                    xml.append(
                            character < ' ' || character == 0xFFFE || character == 0xFFFF
                                    ? String.format("\\u%04X", character)
                                    : Character.toString(character));
            }
        });
    }

    private static String spelt(Object value) {
        if (value instanceof Boolean flag) {
            return flag ? "1" : "0";
        }
        return value instanceof Double number ? Reals.format(number) : value.toString();
    }
}
