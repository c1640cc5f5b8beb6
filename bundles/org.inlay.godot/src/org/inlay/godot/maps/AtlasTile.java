package org.inlay.godot.maps;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import org.inlay.sprites.CornerTerrains;
import org.inlay.sprites.resolved.CellArt;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;

/**
 * One tile of an atlas source.
 *
 * @param at its atlas coordinates
 * @param footRows how many rows below its own cell it is sorted
 * @param solid the areas that stop characters in place of its sprite's collision shapes, from the cell's top left
 * @param peering the peering bits that hold the source's terrain, if the tile belongs to that
 */
record AtlasTile(
        Cell at, CellArt art, double weight, int footRows, List<Rectangle2D> solid, Optional<List<String>> peering) {
    /**
     * Returns the whole cell if the art is that of a solid tile. A corner terrain's art lies between cells, so it gives
     * none.
     */
    static List<Rectangle2D> solidOf(CellArt art, Size cell) {
        return art.tile()
                        .filter(tile -> tile.isSolid() && !CornerTerrains.isCorner(tile))
                        .isPresent()
                ? List.of(new Rectangle2D.Double(0, 0, cell.width(), cell.height()))
                : List.of();
    }

    AtlasTile movedTo(Cell place) {
        return new AtlasTile(place, art, weight, footRows, solid, peering);
    }
}
