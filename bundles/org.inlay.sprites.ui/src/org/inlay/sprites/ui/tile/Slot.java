package org.inlay.sprites.ui.tile;

import org.inlay.sprites.Neighbourhood;
import org.inlay.sprites.edits.TileEdits;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.values.Cell;

/** What a context asks of one direction, whether or not it asks anything. */
record Slot(Context context, Direction direction) {

    /** Where a direction lies in a grid of 3 by 3. */
    static Cell placeOf(Direction direction) {
        return new Cell(1 - Neighbourhood.north(direction), 1 + Neighbourhood.east(direction));
    }

    TileEdits.Demand demand() {
        return TileEdits.Demand.of(context, direction);
    }
}
