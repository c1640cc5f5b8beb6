package org.inlay.interop.ldtk;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.inlay.core.Names;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.interop.art.Cel;
import org.inlay.interop.art.CelDetails;
import org.inlay.interop.files.DataNode;
import org.inlay.interop.files.ImportSource;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.values.PixelArea;

/** What the levels of a project share: the definitions of layers and entities, and all pictures. */
final class LdtkDefinitions {
    private final ImportSource source;
    private final CelDetails details = new CelDetails();
    private final Map<Integer, DataNode> layers;
    private final Map<Integer, DataNode> entities;
    private final Map<Integer, DataNode> tilesetDefinitions;
    private final Map<Integer, LdtkTileset> tilesets = new LinkedHashMap<>();
    /** The cels of int grid values and of backgrounds, by key. */
    private final Map<String, Cel> otherCels = new LinkedHashMap<>();

    private final Set<String> warnings = new HashSet<>();
    private final int cell;

    LdtkDefinitions(ImportSource source, DataNode project) {
        this.source = source;
        DataNode definitions = project.get("defs");
        layers = byUid(definitions, "layers");
        entities = byUid(definitions, "entities");
        tilesetDefinitions = byUid(definitions, "tilesets");
        cell = layers.values().stream()
                .filter(layer -> !layer.keyword("__type", "").equals("entities"))
                .map(layer -> BigInteger.valueOf(layer.integer("gridSize", 1, Maps.MAX_TILE_SIZE)))
                .reduce(BigInteger::gcd)
                .map(BigInteger::intValue)
                .orElseGet(() -> project.integer("defaultGridSize", 1, Maps.MAX_TILE_SIZE, 16));
        tilesetDefinitions.forEach((uid, tileset) -> {
            if (!tileset.text("relPath", "").isEmpty()) {
                tilesets.put(uid, new LdtkTileset(source, tileset, details));
            }
        });
        layers.values().forEach(this::addValues);
        layers.values().stream()
                .filter(layer -> !layer.childrenOf("autoRuleGroups").isEmpty())
                .forEach(layer -> warnOnce(
                        layer,
                        "the rules of automatic layers are left out; their tiles are imported as LDtk stored them"));
    }

    ImportSource source() {
        return source;
    }

    CelDetails details() {
        return details;
    }
    /** The side of a map's cell in pixels: the largest that divides the grid of every layer of tiles or values. */
    int cell() {
        return cell;
    }

    List<Cel> cels() {
        return Stream.concat(
                        tilesets.values().stream().flatMap(tileset -> tileset.cels().stream()),
                        otherCels.values().stream())
                .toList();
    }

    DataNode layerOf(DataNode instance) {
        return lookUp(layers, instance, "layerDefUid", "layer");
    }

    DataNode entityOf(DataNode instance) {
        return lookUp(entities, instance, "defUid", "entity");
    }

    /** Returns the tileset whose uid a key holds. Empty, with a warning, if it has no image. */
    Optional<LdtkTileset> tileset(DataNode user, String key) {
        DataNode definition = lookUp(tilesetDefinitions, user, key, "tileset");
        Optional<LdtkTileset> tileset = Optional.ofNullable(tilesets.get(LdtkValues.uid(user, key)));
        if (tileset.isEmpty()) {
            warnOnce(
                    definition,
                    "the pictures from the tileset " + Wording.quote(definition.text("identifier", ""))
                            + " are left out, since "
                            + (definition.find("embedAtlas").isPresent()
                                    ? "its image is a part of the LDtk editor"
                                    : "it has no image"));
        }
        return tileset;
    }

    /** Returns the cel for a rectangle of a tileset, as entities and fields give it. */
    Optional<Cel> celOf(DataNode rectangle) {
        return tileset(rectangle, "tilesetUid")
                .map(tileset -> tileset.celAt(
                        new PixelArea(
                                LdtkValues.coordinate(rectangle, "x"),
                                LdtkValues.coordinate(rectangle, "y"),
                                rectangle.integer("w", 1, ImportSource.MAX_SIDE),
                                rectangle.integer("h", 1, ImportSource.MAX_SIDE)),
                        rectangle));
    }

    /** Returns the cel for a value of an int grid, if the layer's definition has that value. */
    Optional<Cel> valueCel(DataNode layer, int value) {
        return Optional.ofNullable(otherCels.get(valueKey(layer, value)));
    }

    Cel background(String path) {
        return otherCels.computeIfAbsent("background " + path, key -> {
            Path file = ImportSource.findReferencedFile(source.main(), path);
            Pixels image = source.readImage(file);
            source.reservePixels(1, image.width(), image.height());
            return Cel.unnamed(Names.stem(String.valueOf(file.getFileName())) + " background", key, image);
        });
    }

    /** Reports something only at the first place that has it. */
    void warnOnce(DataNode place, String message) {
        if (warnings.add(message)) {
            source.warn(place.location(), message);
        }
    }

    private void addValues(DataNode layer) {
        for (DataNode value : layer.childrenOf("intGridValues")) {
            int number = value.integer("value", 1, Integer.MAX_VALUE);
            int colour = LdtkValues.colour(value.get("color")).argb();
            Optional<String> name = value.find("identifier").map(DataNode::text).filter(text -> !text.isEmpty());
            source.reservePixels(1, cell, cell);
            Cel cel = new Cel(
                    layer.get("identifier").text() + " values",
                    valueKey(layer, number),
                    Pixels.of(cell, cell, (x, y) -> colour),
                    name,
                    Optional.empty(),
                    Optional.empty());
            otherCels.put(cel.key(), cel);
            Sprite sprite = details.spriteOf(cel);
            name.ifPresent(sprite::setClass);
            LdtkValues.add(sprite, LdtkValues.integer("value", number));
            layer.childrenOf("intGridValuesGroups").stream()
                    .filter(group -> group.text("uid", "").equals(value.text("groupUid", "0")))
                    .forEach(group -> LdtkValues.add(
                            sprite, LdtkValues.text("group", group.text("identifier", group.text("uid", "")))));
        }
    }

    private static String valueKey(DataNode layer, int value) {
        return LdtkValues.uid(layer, "uid") + " value " + value;
    }

    private static Map<Integer, DataNode> byUid(DataNode definitions, String list) {
        Map<Integer, DataNode> found = new LinkedHashMap<>();
        for (DataNode definition : definitions.childrenOf(list)) {
            if (found.put(LdtkValues.uid(definition, "uid"), definition) != null) {
                throw definition.refusal("two " + list + " have the uid " + definition.text("uid", ""));
            }
        }
        return found;
    }

    private static DataNode lookUp(Map<Integer, DataNode> definitions, DataNode user, String key, String kind) {
        int uid = LdtkValues.uid(user, key);
        return Optional.ofNullable(definitions.get(uid))
                .orElseThrow(() -> user.get(key).refusal("the project defines no " + kind + " with the uid " + uid));
    }
}
