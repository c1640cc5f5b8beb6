package org.inlay.interop.exporting;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.inlay.core.exchange.JsonText;
import org.inlay.sprites.values.Flip;
import org.inlay.sprites.values.Size;

/** A finished tileset, without its pictures. It is compared by identity. */
final class ExportedTileset {
    /** A tile as a cell or an object shows it. */
    record TileUse(ExportedTileset tileset, int id, Flip flip) {
        /** Returns the 32 bits of Tiled's global id. */
        int gid(int firstGid) {
            return flip.ordinal() << 29 | firstGid + id;
        }
    }

    private final String path;
    private final Map<String, Object> json;
    private final Map<Object, Integer> ids;

    /**
     * @param path without an extension
     * @param ids the tile for each key that was given to the builder
     */
    ExportedTileset(String path, Map<String, Object> json, Map<Object, Integer> ids) {
        this.path = path;
        this.json = json;
        this.ids = ids;
    }

    String path() {
        return path;
    }

    /** The tileset as a file of its own. */
    Map<String, Object> json() {
        return json;
    }

    int count() {
        return (Integer) json.get("tilecount");
    }

    Size tileSize() {
        return new Size((Integer) json.get("tilewidth"), (Integer) json.get("tileheight"));
    }

    Optional<TileUse> use(Object key, Flip flip) {
        return Optional.ofNullable(ids.get(key)).map(id -> new TileUse(this, id, flip));
    }

    /** Returns the tileset as a map at the top of the export embeds it. */
    Map<String, Object> embedded(int firstGid) {
        Map<String, Object> entry = JsonText.object("firstgid", firstGid);
        entry.putAll(json);
        entry.keySet().removeAll(List.of("type", "version"));
        entry.put("image", path + ".png");
        return entry;
    }
}
