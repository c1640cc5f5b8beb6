package org.inlay.godot.maps;

import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Flip;

/** What a cell of a TileMapLayer stores. */
record CellTile(int source, Cell at, Flip flip) {
    /** Returns the number of the alternative tile, whose high bits hold the flip. */
    int alternative() {
        return (flip.isHorizontal() ? 1 << 12 : 0)
                | (flip.isVertical() ? 1 << 13 : 0)
                | (flip.isDiagonal() ? 1 << 14 : 0);
    }
}
