package org.inlay.interop.ldtk;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.inlay.core.problems.Wording;
import org.inlay.interop.art.Cel;
import org.inlay.interop.art.ImportedMap;
import org.inlay.interop.files.DataNode;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.ImageLayer;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.ObjectLayer;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.values.Flip;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Reals;
import org.inlay.sprites.values.ShapeSize;
import org.inlay.sprites.values.Size;

/** Turns one level into a map. */
final class LdtkLevel {
    private final LdtkDefinitions definitions;
    private final DataNode level;
    private final List<DataNode> instances;
    private final Size pixels;
    private final ImportedMap map;
    private final LdtkFields fields;

    /**
     * @param title is added to the import's name to name the map
     * @param entityLevels the iid of each entity's level, by the entity's iid
     */
    LdtkLevel(LdtkDefinitions definitions, DataNode level, String title, Map<String, String> entityLevels) {
        this.definitions = definitions;
        this.level = level;
        instances = level.childrenOf("layerInstances");
        pixels = new Size(
                level.integer("pxWid", 1, LdtkValues.MAX_COORDINATE),
                level.integer("pxHei", 1, LdtkValues.MAX_COORDINATE));
        Size size = new Size(cellsFor(pixels.width()), cellsFor(pixels.height()));
        if (!Maps.isSize(size)) {
            throw level.refusal("the level " + Wording.quote(title) + " needs " + size + " cells of "
                    + Wording.count(definitions.cell(), "pixel") + ", and a map has at most " + Maps.MAX_SIDE
                    + " a side");
        }
        map = new ImportedMap(level.get("iid").text(), title, size, new Size(definitions.cell(), definitions.cell()));
        fields = new LdtkFields(definitions, map, entityLevels);
    }

    ImportedMap read() {
        BlockMap model = map.model();
        level.find("__bgColor").map(LdtkValues::colour).ifPresent(model::setBackground);
        fields.copy(level, model);
        LdtkValues.add(model, LdtkValues.text("iid", map.key()));
        if (!pixels.equals(new Size(
                model.getSize().width() * definitions.cell(), model.getSize().height() * definitions.cell()))) {
            LdtkValues.add(model, LdtkValues.integer("width", pixels.width()));
            LdtkValues.add(model, LdtkValues.integer("height", pixels.height()));
        }
        level.find("bgRelPath")
                .filter(path -> !path.text().isEmpty())
                .ifPresent(path -> model.getLayers().add(background(definitions.background(path.text()))));
        Set<Integer> seen = new HashSet<>();
        // LDtk lists the top layer first.
        for (int index = instances.size() - 1; index >= 0; index--) {
            if (!seen.add(LdtkValues.uid(instances.get(index), "layerDefUid"))) {
                throw instances
                        .get(index)
                        .refusal("the level has the layer "
                                + Wording.quote(instances.get(index).text("__identifier", "")) + " twice");
            }
            addLayer(instances.get(index));
        }
        return map;
    }

    /** Returns how many of the map's cells hold a length, with the last cell of each layer's own grid in whole. */
    private int cellsFor(int length) {
        return IntStream.concat(
                        IntStream.of(definitions.cell()),
                        instances.stream()
                                .map(definitions::layerOf)
                                .filter(layer -> !layer.keyword("__type", "").equals("entities"))
                                .mapToInt(layer -> layer.integer("gridSize", 1, Maps.MAX_TILE_SIZE)))
                .map(grid -> (length + grid - 1) / grid * grid / definitions.cell())
                .max()
                .orElseThrow();
    }

    private void addLayer(DataNode instance) {
        DataNode definition = definitions.layerOf(instance);
        String name = definition.get("identifier").text();
        String key = "layer" + LdtkValues.uid(definition, "uid");
        LdtkTiles tiles = new LdtkTiles(definitions, map);
        switch (definition.keyword("__type", "")) {
            case "tiles", "autolayer" -> place(tiles.tiles(instance, name, key), instance);
            case "intgrid" -> {
                MapLayer values = place(tiles.values(instance, name, key + "_values"), instance);
                values.setVisible(
                        values.isVisible() && instances.stream().noneMatch(other -> showsValuesOf(other, instance)));
                if (instance.find("__tilesetDefUid").isPresent()
                        || !instance.childrenOf("autoLayerTiles").isEmpty()) {
                    place(tiles.tiles(instance, name + " tiles", key), instance);
                }
            }
            case "entities" -> {
                LdtkEntities entities = new LdtkEntities(definitions, map, fields);
                place(LdtkTiles.objectLayer(name, key), instance)
                        .getObjects()
                        .addAll(instance.childrenOf("entityInstances").stream()
                                .map(entities::objectFor)
                                .toList());
            }
            default ->
                definitions.warnOnce(
                        definition,
                        "the layer " + Wording.quote(name) + " is left out, since its type "
                                + Wording.quote(definition.text("__type", "")) + " is unknown");
        }
    }

    /** Whether a layer has automatic tiles that were made from an int grid, and that can be drawn. */
    private boolean showsValuesOf(DataNode layer, DataNode grid) {
        return (layer == grid
                        || definitions
                                .layerOf(layer)
                                .text("autoSourceLayerDefUid", "")
                                .equals(grid.text("layerDefUid", "")))
                && layer.flag("visible", true)
                && !layer.childrenOf("autoLayerTiles").isEmpty()
                && definitions.tileset(layer, "__tilesetDefUid").isPresent();
    }

    /** Adds a layer to the map, with the settings of the LDtk layer that it comes from. */
    private <T extends MapLayer> T place(T layer, DataNode instance) {
        DataNode definition = definitions.layerOf(instance);
        layer.setVisible(instance.flag("visible", true));
        layer.setOpacity(LdtkValues.opacity(instance, "__opacity"));
        layer.setOffset(new Position(
                LdtkValues.coordinate(instance, "__pxTotalOffsetX"),
                LdtkValues.coordinate(instance, "__pxTotalOffsetY")));
        // LDtk's factor is 0 for a layer that moves with the level, and a map's is 1.
        Position lag = new Position(definition.number("parallaxFactorX", 0), definition.number("parallaxFactorY", 0));
        layer.setParallax(new Position(1, 1).minus(lag).tidy());
        if (!lag.equals(Position.ZERO) && definition.flag("parallaxScaling", true)) {
            definitions.warnOnce(
                    definition,
                    "the layer " + Wording.quote(definition.text("identifier", ""))
                            + " keeps its size, since parallax scaling is not applied");
        }
        map.model().getLayers().add(layer);
        return layer;
    }

    /**
     * Returns an image layer or, since that cannot be scaled, a picture object. The image is not cropped, so it may
     * reach beyond the map.
     */
    private MapLayer background(Cel cel) {
        boolean repeats = level.keyword("bgPos", "").equals("repeat");
        Optional<DataNode> placing = level.find("__bgPos").filter(found -> !repeats);
        Position scale =
                placing.map(found -> LdtkValues.pair(found.get("scale"))).orElse(new Position(1, 1));
        if (scale.x() <= 0 || scale.y() <= 0) {
            throw level.get("__bgPos").refusal("the scale of the background must be above 0, not " + scale);
        }
        Position corner = placing.map(found -> {
                    double[] crop = LdtkValues.numbers(found.get("cropRect"), 4);
                    return LdtkValues.pair(found.get("topLeftPx"))
                            .minus(new Position(crop[0] * scale.x(), crop[1] * scale.y()));
                })
                .orElseGet(() -> new Position(
                        level.number("bgPivotX", 0)
                                * (pixels.width() - cel.size().width()),
                        level.number("bgPivotY", 0)
                                * (pixels.height() - cel.size().height())));
        if (scale.equals(new Position(1, 1))) {
            ImageLayer layer = LdtkTiles.named(
                    SpritesFactory.eINSTANCE.createImageLayer(), "Background image", "background_image");
            layer.setOffset(corner.tidy());
            layer.setRepeatX(repeats);
            layer.setRepeatY(repeats);
            map.link(layer, SpritesPackage.Literals.IMAGE_LAYER__IMAGE, new ImportedMap.CelTarget(cel));
            return layer;
        }
        MapObject object = SpritesFactory.eINSTANCE.createMapObject();
        object.setSize(new ShapeSize(
                Reals.tidy(cel.size().width() * scale.x()),
                Reals.tidy(cel.size().height() * scale.y())));
        object.setAt(corner.plus(new Position(0, object.getSize().height())).tidy());
        LdtkTiles.show(map, object, cel, Flip.NONE);
        map.setKey(object, "background");
        ObjectLayer layer = LdtkTiles.objectLayer("Background image", "background_picture");
        layer.setLocked(true);
        layer.getObjects().add(object);
        return layer;
    }
}
