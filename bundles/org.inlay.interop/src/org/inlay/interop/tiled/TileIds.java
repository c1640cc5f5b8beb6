package org.inlay.interop.tiled;

import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import org.inlay.core.problems.Refusal;
import org.inlay.interop.art.ImportedMap;
import org.inlay.interop.files.DataNode;
import org.inlay.sprites.values.Flip;

/**
 * The tilesets of a map or a template, by the first id that it gives their tiles. The top bits of an id hold the tile's
 * flip.
 */
record TileIds(NavigableMap<Integer, TiledTileset> tilesets) {
    private static final int ID_MASK = 0x0FFF_FFFF;
    private static final int FLIP_SHIFT = 29;

    static boolean isEmpty(int id) {
        return (id & ID_MASK) == 0;
    }

    TiledTileset tilesetOf(int id, DataNode asking) {
        return entryOf(id, asking).getValue();
    }
    /** @throws Refusal located at {@code asking}, if there is no such tile */
    ImportedMap.FlippedCel tileOf(int id, DataNode asking) {
        Map.Entry<Integer, TiledTileset> entry = entryOf(id, asking);
        return new ImportedMap.FlippedCel(
                entry.getValue().celFor((id & ID_MASK) - entry.getKey(), Flip.NONE, asking),
                Flip.values()[id >>> FLIP_SHIFT]);
    }

    private Map.Entry<Integer, TiledTileset> entryOf(int id, DataNode asking) {
        return Optional.ofNullable(tilesets.floorEntry(id & ID_MASK))
                .orElseThrow(() -> asking.refusal("no tileset has the tile " + (id & ID_MASK)));
    }
}
