package org.inlay.sprites.ui.tile;

import org.inlay.sprites.TileEdits;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.values.Cell;

/** What a context asks of one direction, whether or not it asks anything. */
record Slot(Context context, Direction direction) {
    private static final int[] COLUMN = {1, 2, 2, 2, 1, 0, 0, 0};
    private static final int[] ROW = {0, 0, 1, 2, 2, 2, 1, 0};

    /** Where a direction lies in a grid of 3 by 3. */
    static Cell placeOf(Direction direction) {
        return new Cell(ROW[direction.getValue()], COLUMN[direction.getValue()]);
    }

    TileEdits.Demand demand() {
        return TileEdits.Demand.of(context, direction);
    }
}
