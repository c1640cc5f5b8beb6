package org.inlay.interop.exporting;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.inlay.core.Ref;
import org.inlay.core.Workers;
import org.inlay.core.exchange.JsonText;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.model.Blend;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GroupLayer;
import org.inlay.sprites.model.ImageLayer;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.ObjectLayer;
import org.inlay.sprites.model.TileLayer;
import org.inlay.sprites.resolved.CellArt;
import org.inlay.sprites.resolved.ResolvedGrid;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.values.Colour;
import org.inlay.sprites.values.Position;

/** Builds one map in Tiled's JSON form. Every terrain tile's context is already chosen. */
final class TiledMapBuilder {
    private final ResolvedMap map;
    private final TiledTilesets tilesets;
    private final TiledObjects objects;
    private final Map<ExportedTileset, Integer> firstGids = new LinkedHashMap<>();
    private final Map<CellArt, Integer> gids = new IdentityHashMap<>();
    private final Map<MapLayer, Integer> keptIds = new HashMap<>();
    private int nextGid = 1;
    private int nextLayerId = 1;

    TiledMapBuilder(ResolvedMap map, TiledTilesets tilesets, TiledObjects objects) {
        this.map = map;
        this.tilesets = tilesets;
        this.objects = objects;
        for (MapLayer layer : MapLayers.all(map.model())) {
            if (MapLayers.keyOf(layer).matches("[1-9][0-9]{0,8}")) {
                keptIds.put(layer, Integer.valueOf(MapLayers.keyOf(layer)));
                nextLayerId = Math.max(nextLayerId, keptIds.get(layer) + 1);
            }
        }
    }

    /** @param entries gives the map's entry for a tileset and its first id */
    Map<String, Object> build(BiFunction<ExportedTileset, Integer, Map<String, Object>> entries) {
        BlockMap model = map.model();
        List<Map<String, Object>> layers = layers(model.getLayers());
        Map<String, Object> json = JsonText.object(
                "type",
                "map",
                "version",
                TiledFileForm.VERSION,
                "orientation",
                "orthogonal",
                "renderorder",
                model.getCellOrder().getLiteral(),
                "width",
                map.size().width(),
                "height",
                map.size().height(),
                "tilewidth",
                map.cell().width(),
                "tileheight",
                map.cell().height(),
                "infinite",
                false,
                "nextlayerid",
                nextLayerId,
                "nextobjectid",
                MapObjects.nextNumber(model));
        addColour(json, "backgroundcolor", model.getBackground());
        ExportedProperties.addClassAndProperties(json, "class", model);
        json.put(
                "tilesets",
                firstGids.entrySet().stream()
                        .map(entry -> entries.apply(entry.getKey(), entry.getValue()))
                        .toList());
        json.put("layers", layers);
        return json;
    }

    private List<Map<String, Object>> layers(List<MapLayer> layers) {
        return layers.stream().map(this::layer).toList();
    }

    private Map<String, Object> layer(MapLayer layer) {
        Map<String, Object> json = start(
                keptIds.containsKey(layer) ? keptIds.get(layer) : nextLayerId++, layer.getName(), layer.getBlend());
        json.put("visible", layer.isVisible());
        json.put("opacity", ExportedProperties.number(layer.getOpacity()));
        if (layer.isLocked()) {
            json.put("locked", true);
        }
        addPair(json, "offset", layer.getOffset(), 0);
        addPair(json, "parallax", layer.getParallax(), 1);
        addColour(json, "tintcolor", layer.getTint());
        ExportedProperties.addClassAndProperties(json, "class", layer);
        ExportedProperties.addFlag(json, "ySort", layer instanceof TileLayer tiles && tiles.isYSort());
        if (layer instanceof ObjectLayer own) {
            json.putAll(JsonText.object(
                    "type",
                    "objectgroup",
                    "draworder",
                    own.isYSort() ? "topdown" : "index",
                    "objects",
                    own.getObjects().stream()
                            .map(object -> objects.inMap(object, this::gidOf))
                            .toList()));
            addColour(json, "color", own.getColour());
        } else if (layer instanceof ImageLayer image) {
            json.putAll(JsonText.object(
                    "type", "imagelayer", "image", "", "repeatx", image.isRepeatX(), "repeaty", image.isRepeatY()));
            Optional.ofNullable(image.getImage()).map(tilesets::imageOf).ifPresent(json::putAll);
        } else if (layer instanceof GroupLayer group) {
            json.put("layers", layers(group.getLayers()));
        } else {
            addGrids(json, layer);
        }
        return json;
    }

    /** A layer that gives several grids becomes a group of them. */
    private void addGrids(Map<String, Object> json, MapLayer layer) {
        List<ResolvedGrid> grids = map.gridsOf(layer);
        if (grids.size() == 1) {
            addCells(json, grids.get(0), layer.getOffset());
            return;
        }
        json.remove("mode");
        json.put(
                "layers",
                grids.stream()
                        .map(grid -> {
                            String part = grid.face() == ResolvedGrid.Face.TILES
                                    ? String.valueOf(grids.indexOf(grid) + 1)
                                    : grid.face().name().toLowerCase(Locale.ROOT);
                            Map<String, Object> inner =
                                    start(nextLayerId++, layer.getName() + " " + part, layer.getBlend());
                            addCells(inner, grid, Position.ZERO);
                            return inner;
                        })
                        .toList());
    }

    private void addCells(Map<String, Object> json, ResolvedGrid grid, Position offset) {
        int width = grid.size().width();
        int[] cells = new int[width * grid.size().height()];
        Set<CellArt> stacks = new LinkedHashSet<>();
        fill(
                cells,
                grid,
                art -> tilesets.tileOf(art).map(this::gidOf).orElseGet(() -> {
                    if (art.tile().isPresent() && !art.stack().isEmpty()) {
                        stacks.add(art);
                    }
                    return 0;
                }));
        if (!stacks.isEmpty()) {
            ExportedTileset stacked = tilesets.ofStacks(Ref.to(map.model()).name(), List.copyOf(stacks));
            stacks.forEach(art -> gids.put(
                    art,
                    gidOf(stacked.use(TerrainTilesets.keyOf(art), art.flip()).orElseThrow())));
            fill(cells, grid, art -> 0);
        }
        addPair(
                json,
                "offset",
                offset.plus(new Position(grid.shift().x(), grid.shift().y())),
                0);
        json.putAll(JsonText.object(
                "type",
                "tilelayer",
                "width",
                width,
                "height",
                grid.size().height(),
                "data",
                JsonText.numbers(cells.length, index -> Integer.toUnsignedLong(cells[index]))));
    }

    /** @param newGid gives the id for art that has none yet */
    private void fill(int[] cells, ResolvedGrid grid, Function<CellArt, Integer> newGid) {
        int width = grid.size().width();
        for (int row : Workers.over(
                "Converting rows",
                IntStream.range(0, grid.size().height()).boxed().toList())) {
            for (int column = 0; column < width; column++) {
                CellArt art = grid.at(column, row);
                cells[row * width + column] = art == null ? 0 : gids.computeIfAbsent(art, newGid);
            }
        }
    }

    private int gidOf(ExportedTileset.TileUse tile) {
        return tile.gid(firstGids.computeIfAbsent(tile.tileset(), tileset -> {
            nextGid += tileset.count();
            return nextGid - tileset.count();
        }));
    }

    /** Starts a layer, which is a group until it is given another type. */
    private static Map<String, Object> start(int id, String name, Blend blend) {
        Map<String, Object> json =
                JsonText.object("type", "group", "id", id, "name", name, "x", 0, "y", 0, "visible", true, "opacity", 1);
        if (blend != Blend.NORMAL) {
            json.put("mode", blend.getLiteral());
        }
        return json;
    }

    private static void addPair(Map<String, Object> json, String name, Position pair, double usual) {
        json.put(name + "x", ExportedProperties.number(pair.x()));
        json.put(name + "y", ExportedProperties.number(pair.y()));
        if (pair.equals(new Position(usual, usual))) {
            json.keySet().removeAll(List.of(name + "x", name + "y"));
        }
    }

    private static void addColour(Map<String, Object> json, String key, Colour colour) {
        if (colour != null) {
            json.put(key, ExportedProperties.colour(colour));
        }
    }
}
