package org.inlay.interop.exporting;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.inlay.core.exchange.JsonText;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.model.CellFit;
import org.inlay.sprites.model.CollisionShape;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.values.Pivot;

/**
 * Builds a Tiled tileset and its image. A smaller picture lies at the bottom left of its tile, where both Tiled and the
 * game put it.
 */
final class TilesetBuilder {
    private final int columns;
    private final List<Pixels> pictures = new ArrayList<>();
    private final Map<Pixels, Integer> byPicture = new HashMap<>();
    private final Map<Sprite, Integer> bySprite = new HashMap<>();
    private final Map<Object, Integer> ids = new HashMap<>();
    private final SortedMap<Integer, Map<String, Object>> tiles = new TreeMap<>();
    private final Map<Integer, Sprite> described = new HashMap<>();
    private final Map<String, Object> members = new LinkedHashMap<>();

    TilesetBuilder(int columns) {
        this.columns = columns;
    }

    /** The tileset's further JSON members, for the caller to add to. */
    Map<String, Object> members() {
        return members;
    }

    /** A tile's JSON members, for the caller to add to. */
    Map<String, Object> tile(int id) {
        return tiles.computeIfAbsent(id, first -> JsonText.object("id", id));
    }

    /** Adds a tile and returns its id, even if another tile has the same picture. */
    int add(Pixels picture) {
        byPicture.putIfAbsent(picture, pictures.size());
        pictures.add(picture);
        return pictures.size() - 1;
    }

    /** Adds a tile that plays a loop. */
    int add(TileLoop loop) {
        int id = add(loop.first().pixels());
        if (!loop.isStill()) {
            animate(id, loop);
        }
        return id;
    }

    /** Says which tile is a sprite's cell, so that the frames of animations refer to that tile. */
    void place(Sprite sprite, int id) {
        bySprite.put(sprite, id);
    }

    /**
     * Says which tile the finished tileset gives for a key, unless it has one. The key must hold no part of a document.
     */
    void register(Object key, int id) {
        ids.putIfAbsent(key, id);
    }

    Optional<Integer> idOf(Object key) {
        return Optional.ofNullable(ids.get(key));
    }

    /** Gives a tile the class, weight, properties and collision shapes of a sprite. */
    void describe(int id, Sprite sprite) {
        described.put(id, sprite);
    }

    void animate(int id, TileLoop loop) {
        tile(id).put(
                        "animation",
                        loop.frames().stream()
                                .map(frame -> JsonText.object(
                                        "tileid",
                                        frameOf(frame, id),
                                        "duration",
                                        Math.max(1, Math.round(frame.micros() / 1000.0))))
                                .toList());
    }

    /** Says how often Tiled picks a tile, in place of its sprite's weight. */
    void setProbability(int id, double probability) {
        tile(id).put("probability", ExportedProperties.number(probability));
    }

    void setOffset(Pivot offset) {
        if (offset != null && !offset.equals(new Pivot(0, 0))) {
            members.put("tileoffset", JsonText.object("x", offset.x(), "y", offset.y()));
        }
    }

    /** Makes the tiles lie in their cells as a sheet's sprites do. */
    void placeLike(Sheet sheet) {
        setOffset(sheet.getOffset());
        if (sheet.getFit() != CellFit.NONE) {
            members.put("tilerendersize", "grid");
        }
        if (sheet.getFit() == CellFit.CONTAIN) {
            members.put("fillmode", "preserve-aspect-fit");
        }
    }

    /**
     * Returns the tileset, and adds its image to the files. Empty if it has no tiles.
     *
     * @param path without an extension
     */
    Optional<ExportedTileset> finish(String path, String name, Map<String, byte[]> files) {
        if (pictures.isEmpty()) {
            return Optional.empty();
        }
        int size = pictures.size();
        int width = pictures.stream().mapToInt(Pixels::width).max().orElseThrow();
        int height = pictures.stream().mapToInt(Pixels::height).max().orElseThrow();
        int across = Math.min(columns, size);
        int rows = (size + across - 1) / across;
        files.put(
                path + ".png",
                StreamingPngWriter.encode(
                        across * width,
                        rows * height,
                        (band, top, count) -> IntStream.range(
                                        top / height * across, Math.min(size, ((top + count) / height + 1) * across))
                                .forEach(id -> band.draw(
                                        pictures.get(id),
                                        id % across * width,
                                        (id / across + 1) * height
                                                - pictures.get(id).height()
                                                - top))));
        described.forEach((id, sprite) ->
                addValues(tile(id), sprite, height - Sheets.of(sprite).getCellHeight()));
        tiles.values().forEach(tile -> tile.remove("probability", 1L));
        tiles.values().removeIf(tile -> tile.size() == 1);
        Map<String, Object> json = JsonText.object(
                "type",
                "tileset",
                "version",
                TiledFileForm.VERSION,
                "name",
                name,
                "tilewidth",
                width,
                "tileheight",
                height,
                "margin",
                0,
                "spacing",
                0,
                "tilecount",
                across * rows,
                "columns",
                across,
                "image",
                path.substring(path.lastIndexOf('/') + 1) + ".png",
                "imagewidth",
                across * width,
                "imageheight",
                rows * height);
        if (!tiles.isEmpty()) {
            json.put("tiles", List.copyOf(tiles.values()));
        }
        json.putAll(members);
        return Optional.of(new ExportedTileset(path, json, ids));
    }

    /** Tiled shows a frame's own picture, even if that tile is animated too. */
    private int frameOf(TileLoop.LoopFrame frame, int id) {
        return frame.sprite()
                .map(bySprite::get)
                .or(() -> Optional.ofNullable(
                        frame.pixels().equals(pictures.get(id)) ? Integer.valueOf(id) : byPicture.get(frame.pixels())))
                .orElseGet(() -> add(frame.pixels()));
    }

    /** @param top the pixels of the tile that lie above the sprite */
    private static void addValues(Map<String, Object> tile, Sprite sprite, int top) {
        ExportedProperties.addClassAndProperties(tile, "type", sprite);
        if (sprite.getWeight() != 1) {
            tile.putIfAbsent("probability", ExportedProperties.number(sprite.getWeight()));
        }
        List<Map<String, Object>> shapes = new ArrayList<>();
        for (CollisionShape shape : sprite.getCollision()) {
            Map<String, Object> json =
                    TiledShapes.of(shape, shapes.size() + 1, Objects.requireNonNullElse(shape.getLabel(), ""));
            json.put("y", ExportedProperties.number(shape.getAt().y() + top));
            shapes.add(json);
        }
        if (!shapes.isEmpty()) {
            tile.put(
                    "objectgroup",
                    JsonText.object(
                            "type",
                            "objectgroup",
                            "name",
                            "",
                            "draworder",
                            "index",
                            "x",
                            0,
                            "y",
                            0,
                            "opacity",
                            1,
                            "visible",
                            true,
                            "objects",
                            shapes));
        }
    }
}
