package org.inlay.web;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.inlay.core.Ref;
import org.inlay.core.exchange.JsonText;
import org.inlay.graphics.Atlas;
import org.inlay.graphics.Pixels;
import org.inlay.interop.exporting.TiledMembers;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.values.Size;

/** The one tileset of a map for Phaser. Its tiles all have the size of a cell. */
final class PhaserTileset {
    /** The longest side of a texture that nearly every device takes. */
    static final int SAFE_SIDE = 4096;

    /** The property of a tile that names its sprite. */
    private static final String SPRITE = "$sprite";

    private record TileKey(PictureLoop loop, Optional<Sprite> sprite) {}

    private final Size cell;
    private final List<Pixels> pictures = new ArrayList<>();
    private final Map<Pixels, Integer> byPicture = new HashMap<>();
    private final Map<TileKey, Integer> ids = new LinkedHashMap<>();
    private final List<Map<String, Object>> tiles = new ArrayList<>();
    /** The first tile is blank, so that a map without tiles has an image too. */
    PhaserTileset(Size cell) {
        this.cell = cell;
        add(Pixels.transparent(cell.width(), cell.height()));
    }
    /** Returns the global id of the tile that shows a loop and has a sprite's name, class and properties. */
    int gidOf(PictureLoop loop, Optional<Sprite> sprite) {
        return 1 + ids.computeIfAbsent(new TileKey(loop, sprite), this::addTile);
    }

    /** Returns the sprites of the tiles so far. */
    List<Sprite> sprites() {
        return ids.keySet().stream()
                .flatMap(key -> key.sprite.stream())
                .distinct()
                .toList();
    }

    Atlas.Page page() {
        int columns = columns();
        return new Atlas.Page(
                columns * (cell.width() + 2),
                rows() * (cell.height() + 2),
                1,
                IntStream.range(0, pictures.size())
                        .mapToObj(id -> new Atlas.PlacedImage(
                                pictures.get(id),
                                1 + id % columns * (cell.width() + 2),
                                1 + id / columns * (cell.height() + 2)))
                        .toList());
    }

    Map<String, Object> json(String name, String image) {
        Atlas.Page page = page();
        return JsonText.object(
                "firstgid",
                1,
                "name",
                name,
                "tilewidth",
                cell.width(),
                "tileheight",
                cell.height(),
                "margin",
                1,
                "spacing",
                2,
                "tilecount",
                columns() * rows(),
                "columns",
                columns(),
                "image",
                image,
                "imagewidth",
                page.width(),
                "imageheight",
                page.height(),
                "tiles",
                tiles);
    }

    private int columns() {
        return (int) Math.ceil(Math.sqrt(pictures.size()));
    }

    private int rows() {
        return (pictures.size() + columns() - 1) / columns();
    }

    private int addTile(TileKey key) {
        List<Pixels> frames = key.loop.frames();
        int id = add(frames.get(0));
        Map<String, Object> tile = JsonText.object("id", id);
        key.sprite.ifPresent(sprite -> {
            tile.putAll(TiledMembers.of(sprite, "type"));
            List<Object> properties = new ArrayList<>((Collection<?>) tile.getOrDefault("properties", List.of()));
            properties.add(
                    0,
                    JsonText.object(
                            "name",
                            SPRITE,
                            "type",
                            "string",
                            "value",
                            Ref.to(sprite).toString()));
            tile.put("properties", properties);
        });
        if (frames.size() > 1) {
            tile.put(
                    "animation",
                    IntStream.range(0, frames.size())
                            .mapToObj(i -> JsonText.object(
                                    "tileid",
                                    Optional.ofNullable(byPicture.get(frames.get(i)))
                                            .orElseGet(() -> add(frames.get(i))),
                                    "duration",
                                    key.loop.millis(i)))
                            .toList());
        }
        if (tile.size() > 1) {
            tiles.add(tile);
        }
        return id;
    }

    private int add(Pixels picture) {
        byPicture.putIfAbsent(picture, pictures.size());
        pictures.add(picture);
        return pictures.size() - 1;
    }
}
