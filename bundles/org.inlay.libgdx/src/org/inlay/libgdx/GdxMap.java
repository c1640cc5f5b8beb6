package org.inlay.libgdx;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.inlay.core.exchange.JsonText;
import org.inlay.core.problems.Wording;
import org.inlay.interop.exporting.TiledExport;
import org.inlay.sprites.resolved.ResolvedMap;

/**
 * Adapts one map in Tiled's JSON form to libGDX's {@code TmjMapLoader}, and warns of what libGDX draws differently. The
 * form is JSON, since libGDX's XML reader leaves entities in attributes as they are.
 */
final class GdxMap {
    private static final String SOLID_LAYER = "inlay:solid";
    private final Consumer<String> report;
    private final Set<String> warnings = new LinkedHashSet<>();

    GdxMap(Consumer<String> report) {
        this.report = report;
    }

    Map<String, Object> adapt(Map<String, Object> tiled, ResolvedMap map) {
        Map<String, Object> json = copy(tiled);
        if (!json.get("renderorder").equals("right-down")) {
            warnings.add("libGDX draws cells right and down, so those that overlap in this map lie in another order");
        }
        List<Object> solid = solidCells(map, ((Number) json.get("nextobjectid")).intValue());
        if (!solid.isEmpty()) {
            Map<String, Object> layer = JsonText.object(
                    "type",
                    "objectgroup",
                    "id",
                    json.get("nextlayerid"),
                    "name",
                    SOLID_LAYER,
                    "x",
                    0,
                    "y",
                    0,
                    "opacity",
                    1,
                    "visible",
                    false,
                    "objects",
                    solid);
            json.put(
                    "layers",
                    Stream.<Object>concat(((List<?>) json.get("layers")).stream(), Stream.of(layer))
                            .toList());
            json.put("nextlayerid", ((Number) json.get("nextlayerid")).intValue() + 1);
            json.put("nextobjectid", ((Number) json.get("nextobjectid")).intValue() + solid.size());
        }
        warnings.forEach(report);
        return json;
    }
    /** Returns a rectangle for each run of solid cells in a row. A material's or a level's solidity is on no tile. */
    private static List<Object> solidCells(ResolvedMap map, int firstId) {
        List<Object> boxes = new ArrayList<>();
        map.grids()
                .flatMap(grid -> grid.runs(grid::isSolid).stream())
                .forEach(run -> boxes.add(JsonText.object(
                        "id",
                        firstId + boxes.size(),
                        "x",
                        run.getX(),
                        "y",
                        run.getY(),
                        "width",
                        (int) run.getWidth(),
                        "height",
                        (int) run.getHeight())));
        return boxes;
    }
    /** Copies a map, or any JSON object in it. The original stays as it is, since maps share their tilesets. */
    private Map<String, Object> copy(Map<?, ?> original) {
        Map<String, Object> json = new LinkedHashMap<>();
        original.forEach((key, value) ->
                json.put((String) key, key.equals("data") || key.equals("properties") ? value : copyValue(value)));
        json.remove("wangsets");
        List<Object> properties = new ArrayList<>();
        // The loader reads the class of objects and tiles only.
        if (json.get("class") instanceof String name) {
            properties.add(JsonText.object("name", "type", "type", "string", "value", name));
        }
        if (json.remove("properties") instanceof List<?> own) {
            own.forEach(property -> flatten("", (Map<?, ?>) property, properties));
        }
        if (!properties.isEmpty()) {
            json.put("properties", properties);
        }
        if ("topdown".equals(json.get("draworder")) && json.get("objects") instanceof List<?> objects) {
            json.put(
                    "objects",
                    objects.stream()
                            .sorted(Comparator.comparingDouble(
                                    object -> ((Number) ((Map<?, ?>) object).get("y")).doubleValue()))
                            .toList());
        }
        // The loader fails on an image layer without an image.
        if (json.remove("image", "")) {
            json.putAll(JsonText.object("type", "objectgroup", "objects", List.of()));
        }
        check(json);
        return json;
    }

    private Object copyValue(Object value) {
        if (value instanceof Map<?, ?> json) {
            return copy(json);
        }
        return value instanceof List<?> list
                ? list.stream().map(this::copyValue).toList()
                : value;
    }
    /** The loader fails on a class that no Tiled project describes, and on a colour that is not set. */
    private static void flatten(String prefix, Map<?, ?> property, List<Object> flat) {
        String name = prefix + property.get("name");
        Object value = property.get("value");
        if (value instanceof Map<?, ?> members) {
            TiledExport.typedMembers(members).forEach(member -> flatten(name + ".", member, flat));
        } else {
            flat.add(JsonText.object(
                    "name", name, "type", value.equals("") ? "string" : property.get("type"), "value", value));
        }
    }

    private void check(Map<String, Object> json) {
        String name = Wording.quote(String.valueOf(json.get("name")));
        if (json.containsKey("mode")) {
            warnings.add("libGDX has no blend modes, so it draws the layer " + name + " normally");
        }
        if (json.containsKey("tilerendersize")) {
            warnings.add("libGDX does not fit tiles to cells, so it draws those of " + name + " at their own size");
        }
        if (json.containsKey("capsule")) {
            warnings.add("libGDX has no capsules, so it reads each as a rectangle");
        }
        if (json.get("gid") instanceof Number gid && (gid.longValue() >> 29 & 1) == 1) {
            warnings.add("libGDX does not flip objects diagonally; the flip is in bit 29 of the property gid");
        }
        if (json.get("layers") instanceof List<?> layers
                && json.containsKey("offsetx")
                && layers.stream().anyMatch(GdxMap::hasImage)) {
            warnings.add(
                    "libGDX does not move image layers with their group " + name + "; give them the offset instead");
        }
    }

    private static boolean hasImage(Object layer) {
        return layer instanceof Map<?, ?> json
                && (json.containsKey("image")
                        || json.get("layers") instanceof List<?> inner
                                && inner.stream().anyMatch(GdxMap::hasImage));
    }
}
