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
import org.inlay.graphics.Gif;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.PngStream;
import org.inlay.sprites.Painter;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.model.Coverage;

/**
 * Builds a Tiled {@code .tsx} tileset and its image. A smaller picture lies at the bottom left of its tile, where both
 * Tiled and the game put it.
 */
final class TileFile {
    private final String path;
    private final int columns;
    private final Painter painter;
    private final List<Pixels> pictures = new ArrayList<>();
    private final Map<Pixels, Integer> stills = new HashMap<>();
    private final Map<Look, Integer> looks = new HashMap<>();
    private final SortedMap<Integer, Tag> details = new TreeMap<>();
    private final List<Tag> terrains = new ArrayList<>();
    private int size;

    /** @param path without an extension */
    TileFile(String path, int columns, Painter painter) {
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
    int of(Look look) {
        return looks.computeIfAbsent(look, first -> {
            List<Gif.Shot> shots = look.shots(painter);
            return shots.size() == 1
                    ? still(shots.get(0).pixels())
                    : animate(add(shots.get(0).pixels()), shots);
        });
    }

    /** Adds a terrain set. Each case gets a tile of its own, since a Tiled tile has only one marking in a set. */
    void addTerrain(String name, Coverage coverage, Map<Integer, Look> cases) {
        Map<Integer, Integer> tiles = new LinkedHashMap<>();
        Map<Look, List<Gif.Shot>> shots = new HashMap<>();
        cases.forEach((mask, look) -> tiles.put(
                mask,
                add(shots.computeIfAbsent(look, first -> look.shots(painter))
                        .get(0)
                        .pixels())));
        cases.forEach((mask, look) -> looks.putIfAbsent(look, animate(tiles.get(mask), shots.get(look))));
        int whole = tiles.get(Terrains.caseOf(coverage, 255));
        terrains.add(Tag.of(
                        "wangset", "name", name, "type", coverage == Coverage.BLOB ? "mixed" : "edge", "tile", whole)
                .with(Tag.of("wangcolor", "name", name, "color", "#3d94f0", "tile", whole, "probability", 1))
                .with(tiles.entrySet().stream()
                        .map(tile -> Tag.of(
                                "wangtile",
                                "tileid",
                                tile.getValue(),
                                "wangid",
                                IntStream.range(0, 8)
                                        .mapToObj(slot -> String.valueOf(tile.getKey() >> slot & 1))
                                        .collect(Collectors.joining(","))))));
    }

    void name(int tile, String name) {
        details.compute(
                tile,
                (id, old) -> Tag.of("tile", "id", id, "type", name)
                        .with(old == null ? Stream.empty() : old.children().stream()));
    }

    /**
     * Returns the tileset's files by path, or none if it has no tiles. Frees the pictures, so no tile may be added
     * afterwards.
     */
    Map<String, byte[]> finish() {
        Map<String, byte[]> files = size == 0 ? Map.of() : files();
        Stream.of(pictures, terrains).forEach(List::clear);
        Stream.of(stills, looks, details).forEach(Map::clear);
        return files;
    }

    private Map<String, byte[]> files() {
        int width = pictures.stream().mapToInt(Pixels::width).max().orElseThrow();
        int height = pictures.stream().mapToInt(Pixels::height).max().orElseThrow();
        int across = Math.min(columns, size);
        int rows = (size + across - 1) / across;
        String name = path.substring(path.lastIndexOf('/') + 1);
        byte[] image = PngStream.encode(
                across * width,
                rows * height,
                (band, top, count) -> IntStream.range(
                                top / height * across, Math.min(size, ((top + count) / height + 1) * across))
                        .forEach(id -> band.draw(
                                pictures.get(id),
                                id % across * width,
                                (id / across + 1) * height - pictures.get(id).height() - top)));
        Tag tileset = Tag.of(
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
                .with(Tag.of("image", "source", name + ".png", "width", across * width, "height", rows * height))
                .with(details.values().stream())
                .with(Stream.of(Tag.of("wangsets").with(terrains.stream())).filter(sets -> !terrains.isEmpty()));
        return Map.of(path(), tileset.file(), path + ".png", image);
    }

    /** Returns how many ids to reserve, which allows for the empty tiles that fill the last row. */
    int capacity() {
        return size + columns;
    }

    private int still(Pixels picture) {
        return stills.containsKey(picture) ? stills.get(picture) : add(picture);
    }

    private int animate(int tile, List<Gif.Shot> shots) {
        if (shots.size() > 1) {
            // An animated tile can no longer serve as a still of its first picture, but may be its own first frame.
            stills.remove(shots.get(0).pixels(), tile);
            details.put(
                    tile,
                    Tag.of("tile", "id", tile)
                            .with(Tag.of("animation")
                                    .with(shots.stream()
                                            .map(shot -> Tag.of(
                                                    "frame",
                                                    "tileid",
                                                    shot.pixels().equals(pictures.get(tile))
                                                            ? tile
                                                            : still(shot.pixels()),
                                                    "duration",
                                                    Math.max(1, Math.round(shot.micros() / 1000.0)))))));
        }
        return tile;
    }
}
