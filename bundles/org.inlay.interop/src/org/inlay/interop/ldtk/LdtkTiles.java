package org.inlay.interop.ldtk;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Names;
import org.inlay.core.problems.Wording;
import org.inlay.interop.art.Cel;
import org.inlay.interop.art.ImportedMap;
import org.inlay.interop.files.DataNode;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.GroupLayer;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.ObjectLayer;
import org.inlay.sprites.model.PictureShape;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.TileLayer;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Flip;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Size;

/** Turns the tiles and int grids of a level into layers. */
final class LdtkTiles {
    /** The most layers that the tiles of one LDtk layer may need. */
    private static final int MAX_PLANES = 256;

    private final LdtkDefinitions definitions;
    private final ImportedMap map;
    private final Size size;

    LdtkTiles(LdtkDefinitions definitions, ImportedMap map) {
        this.definitions = definitions;
        this.map = map;
        this.size = map.model().getSize();
    }

    /** Makes an object the picture of a cel. */
    static void show(ImportedMap map, MapObject object, Cel cel, Flip flip) {
        PictureShape picture = SpritesFactory.eINSTANCE.createPictureShape();
        picture.setFlip(flip);
        object.setShape(picture);
        map.link(picture, SpritesPackage.Literals.PICTURE_SHAPE__ART, new ImportedMap.CelTarget(cel));
    }

    static <T extends MapLayer> T named(T layer, String name, String key) {
        layer.setName(name);
        layer.setKey(key);
        return layer;
    }

    static ObjectLayer objectLayer(String name, String key) {
        ObjectLayer layer = named(SpritesFactory.eINSTANCE.createObjectLayer(), name, key);
        layer.setYSort(false);
        return layer;
    }

    /** Returns an int grid. A value fills every cell of the map that its own cell covers. */
    TileLayer values(DataNode instance, String name, String key) {
        DataNode definition = definitions.layerOf(instance);
        int columns = instance.integer("__cWid", 1, LdtkValues.MAX_COORDINATE);
        int rows = instance.integer("__cHei", 1, LdtkValues.MAX_COORDINATE);
        int scale = definition.integer("gridSize", 1, Maps.MAX_TILE_SIZE) / definitions.cell();
        DataNode list = instance.get("intGridCsv");
        int[] values = list.integers();
        if (values.length != (long) columns * rows) {
            throw list.refusal("the int grid " + Wording.quote(name) + " has " + columns + "x" + rows + " cells, but "
                    + Wording.count(values.length, "value"));
        }
        Map<Integer, ImportedMap.FlippedCel> cels = new HashMap<>();
        IntStream.of(values)
                .filter(value -> value != 0)
                .distinct()
                .forEach(value -> definitions
                        .valueCel(definition, value)
                        .ifPresentOrElse(
                                cel -> cels.put(value, new ImportedMap.FlippedCel(cel, Flip.NONE)),
                                () -> definitions.warnOnce(
                                        list,
                                        "the cells of " + Wording.quote(name) + " with the value " + value
                                                + " are left empty, since the layer does not define it")));
        TileLayer layer = named(SpritesFactory.eINSTANCE.createTileLayer(), name, key);
        setCells(layer, index -> {
            int column = index % size.width() / scale;
            int row = index / size.width() / scale;
            return column < columns && row < rows ? cels.get(values[row * columns + column]) : null;
        });
        return layer;
    }

    /**
     * Returns a layer's tiles: one tile layer if that can hold them, and otherwise a group. The lowest layer of opaque
     * tiles has the given name and key either way, so that the next import finds it.
     */
    MapLayer tiles(DataNode instance, String name, String key) {
        TileStack stack = stackOf(instance);
        List<MapLayer> layers = new ArrayList<>();
        Set<String> keys = new HashSet<>();
        for (TileStack.Plane plane : stack.planes()) {
            String kind =
                    !plane.isGrid() ? "_loose" : plane.alpha() == 1 ? "" : "_alpha" + Math.round(plane.alpha() * 1000);
            String planeKey = Names.unique(key + kind, taken -> !keys.add(taken));
            String planeName = planeKey.equals(key) ? name : name + " " + (layers.size() + 1);
            layers.add(plane.isGrid() ? grid(stack, plane, planeName, planeKey) : loose(plane, planeName, planeKey));
        }
        if (keys.stream().allMatch(key::equals)) {
            return named(layers.isEmpty() ? SpritesFactory.eINSTANCE.createTileLayer() : layers.get(0), name, key);
        }
        GroupLayer group = named(SpritesFactory.eINSTANCE.createGroupLayer(), name, key + "_group");
        group.getLayers().addAll(layers);
        return group;
    }

    private TileStack stackOf(DataNode instance) {
        TileStack stack = new TileStack(size, definitions.cell());
        DataNode definition = definitions.layerOf(instance);
        List<DataNode> tiles = Stream.of("gridTiles", "autoLayerTiles")
                .flatMap(list -> instance.childrenOf(list).stream())
                .toList();
        Optional.of(instance)
                .filter(layer -> !tiles.isEmpty())
                .flatMap(layer -> definitions.tileset(layer, "__tilesetDefUid"))
                .ifPresent(tileset -> {
                    int spare = definition.integer("gridSize", 1, Maps.MAX_TILE_SIZE) - tileset.side();
                    Position shift = new Position(
                            spare * definition.number("tilePivotX", 0), spare * definition.number("tilePivotY", 0));
                    for (DataNode tile : tiles) {
                        Position at = LdtkValues.pair(tile.get("px")).plus(shift);
                        Position from = LdtkValues.pair(tile.get("src"));
                        int flips = tile.integer("f", 0, 3, 0);
                        stack.add(new TileStack.PlacedTile(
                                tileset.celAt(
                                        new PixelArea((int) from.x(), (int) from.y(), tileset.side(), tileset.side()),
                                        tile),
                                Flip.of((flips & 1) != 0, (flips & 2) != 0, false),
                                (int) Math.round(at.x()),
                                (int) Math.round(at.y()),
                                LdtkValues.opacity(tile, "a")));
                        if (stack.planes().size() > MAX_PLANES) {
                            throw tile.refusal(
                                    "the overlapping tiles of " + Wording.quote(instance.text("__identifier", ""))
                                            + " would need more than " + MAX_PLANES + " layers");
                        }
                    }
                });
        return stack;
    }

    private TileLayer grid(TileStack stack, TileStack.Plane plane, String name, String key) {
        TileLayer layer = named(SpritesFactory.eINSTANCE.createTileLayer(), name, key);
        layer.setOpacity(plane.alpha());
        Map<Integer, ImportedMap.FlippedCel> cells = new HashMap<>();
        for (TileStack.PlacedTile tile : plane.tiles()) {
            Cell cell = stack.cellOf(tile);
            cells.put(cell.row() * size.width() + cell.column(), new ImportedMap.FlippedCel(tile.cel(), tile.flip()));
        }
        setCells(layer, cells::get);
        return layer;
    }

    /** A loose tile has no id, so its key is its place in its layer. */
    private ObjectLayer loose(TileStack.Plane plane, String name, String key) {
        ObjectLayer layer = objectLayer(name, key);
        Map<String, Integer> counts = new HashMap<>();
        for (TileStack.PlacedTile tile : plane.tiles()) {
            MapObject object = SpritesFactory.eINSTANCE.createMapObject();
            object.setAt(new Position(tile.x(), tile.bottom()));
            object.setOpacity(tile.alpha());
            show(map, object, tile.cel(), tile.flip());
            String place = key + "_" + tile.x() + "_" + tile.y();
            map.setKey(object, place + "_" + counts.merge(place, 1, Integer::sum));
            layer.getObjects().add(object);
        }
        return layer;
    }

    /**
     * Gives the map a view of the cells and no copy, so that a nearly empty layer of a large level costs little memory.
     */
    private void setCells(TileLayer layer, IntFunction<ImportedMap.FlippedCel> cells) {
        map.setCells(layer, new AbstractList<>() {
            @Override
            public ImportedMap.FlippedCel get(int index) {
                return cells.apply(index);
            }

            @Override
            public int size() {
                return size.width() * size.height();
            }
        });
    }
}
