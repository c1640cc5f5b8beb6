package org.inlay.interop.exporting;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.graphics.GifWriter;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.model.Coverage;

/**
 * Builds a Tiled {@code .tsx} tileset and its image. A smaller picture lies at the bottom left of its tile, where both
 * Tiled and the game put it.
 */
final class TsxTilesetWriter {
    private final String path;
    private final int columns;
    private final SpritePainter painter;
    private final List<Pixels> pictures = new ArrayList<>();
    private final Map<Pixels, Integer> stills = new HashMap<>();
    private final Map<TiledTileAppearance, Integer> tilesByAppearance = new HashMap<>();
    private final SortedMap<Integer, XmlElement> tileElements = new TreeMap<>();
    private final List<XmlElement> terrains = new ArrayList<>();
    private int size;

    /** @param path without an extension */
    TsxTilesetWriter(String path, int columns, SpritePainter painter) {
        this.path = path;
        this.columns = columns;
        this.painter = painter;
    }

    String path() {
        return path + ".tsx";
    }

    /** Adds a tile and returns its id, even if another tile has the same picture. */
    int add(Pixels picture) {
        pictures.add(picture);
        stills.putIfAbsent(picture, size);
        return size++;
    }

    /** Returns the id of the tile with this appearance, adding a tile if there is none. */
    int tileFor(TiledTileAppearance appearance) {
        return tilesByAppearance.computeIfAbsent(appearance, first -> {
            List<GifWriter.TimedFrame> shots = appearance.drawFrames(painter);
            return shots.size() == 1
                    ? stillTileFor(shots.get(0).pixels())
                    : animate(add(shots.get(0).pixels()), shots);
        });
    }

    /** Adds a terrain set. Each case gets a tile of its own, since a Tiled tile has only one marking in a set. */
    void addTerrain(String name, Coverage coverage, Map<Integer, TiledTileAppearance> cases) {
        Map<Integer, Integer> tiles = new LinkedHashMap<>();
        Map<TiledTileAppearance, List<GifWriter.TimedFrame>> shots = new HashMap<>();
        cases.forEach((mask, appearance) -> tiles.put(
                mask,
                add(shots.computeIfAbsent(appearance, first -> appearance.drawFrames(painter))
                        .get(0)
                        .pixels())));
        cases.forEach((mask, appearance) ->
                tilesByAppearance.putIfAbsent(appearance, animate(tiles.get(mask), shots.get(appearance))));
        int whole = tiles.get(Terrains.caseOf(coverage, 255));
        terrains.add(XmlElement.of(
                        "wangset", "name", name, "type", coverage == Coverage.BLOB ? "mixed" : "edge", "tile", whole)
                .withChildren(
                        XmlElement.of("wangcolor", "name", name, "color", "#3d94f0", "tile", whole, "probability", 1))
                .withChildren(tiles.entrySet().stream()
                        .map(tile -> XmlElement.of(
                                "wangtile",
                                "tileid",
                                tile.getValue(),
                                "wangid",
                                IntStream.range(0, 8)
                                        .mapToObj(slot -> String.valueOf(tile.getKey() >> slot & 1))
                                        .collect(Collectors.joining(","))))));
    }

    void setTileName(int tile, String name) {
        tileElements.compute(
                tile,
                (id, old) -> XmlElement.of("tile", "id", id, "type", name)
                        .withChildren(old == null ? Stream.empty() : old.children().stream()));
    }

    /**
     * Returns the tileset's files by path, or none if it has no tiles. Frees the pictures, so no tile may be added
     * afterwards.
     */
    Map<String, byte[]> finish() {
        Map<String, byte[]> files = size == 0 ? Map.of() : files();
        Stream.of(pictures, terrains).forEach(List::clear);
        Stream.of(stills, tilesByAppearance, tileElements).forEach(Map::clear);
        return files;
    }

    private Map<String, byte[]> files() {
        int width = pictures.stream().mapToInt(Pixels::width).max().orElseThrow();
        int height = pictures.stream().mapToInt(Pixels::height).max().orElseThrow();
        int across = Math.min(columns, size);
        int rows = (size + across - 1) / across;
        String name = path.substring(path.lastIndexOf('/') + 1);
        byte[] image = StreamingPngWriter.encode(
                across * width,
                rows * height,
                (band, top, count) -> IntStream.range(
                                top / height * across, Math.min(size, ((top + count) / height + 1) * across))
                        .forEach(id -> band.draw(
                                pictures.get(id),
                                id % across * width,
                                (id / across + 1) * height - pictures.get(id).height() - top)));
        XmlElement tileset = XmlElement.of(
                        "tileset",
                        "version",
                        "1.8",
                        "name",
                        name,
                        "tilewidth",
                        width,
                        "tileheight",
                        height,
                        "tilecount",
                        across * rows,
                        "columns",
                        across)
                .withChildren(XmlElement.of(
                        "image", "source", name + ".png", "width", across * width, "height", rows * height))
                .withChildren(tileElements.values().stream())
                .withChildren(Stream.of(XmlElement.of("wangsets").withChildren(terrains.stream()))
                        .filter(sets -> !terrains.isEmpty()));
        return Map.of(path(), tileset.toBytes(), path + ".png", image);
    }

    /** Returns how many ids to reserve, which allows for the empty tiles that fill the last row. */
    int capacity() {
        return size + columns;
    }

    private int stillTileFor(Pixels picture) {
        return stills.containsKey(picture) ? stills.get(picture) : add(picture);
    }

    private int animate(int tile, List<GifWriter.TimedFrame> shots) {
        if (shots.size() > 1) {
            // An animated tile can no longer serve as a still of its first picture, but may be its own first frame.
            stills.remove(shots.get(0).pixels(), tile);
            tileElements.put(
                    tile,
                    XmlElement.of("tile", "id", tile)
                            .withChildren(XmlElement.of("animation")
                                    .withChildren(shots.stream()
                                            .map(shot -> XmlElement.of(
                                                    "frame",
                                                    "tileid",
                                                    shot.pixels().equals(pictures.get(tile))
                                                            ? tile
                                                            : stillTileFor(shot.pixels()),
                                                    "duration",
                                                    Math.max(1, Math.round(shot.micros() / 1000.0)))))));
        }
        return tile;
    }
}
