package org.inlay.sprites.ui.tile;

import org.inlay.sprites.Neighbourhood;
import org.inlay.sprites.edits.TileEdits;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.values.Cell;

/** One of a context's eight neighbours, whether or not the context demands anything of it. */
record NeighbourSlot(Context context, Direction direction) {

    /** Where a direction lies in a grid of 3 by 3. */
    static Cell placeOf(Direction direction) {
        return new Cell(1 - Neighbourhood.north(direction), 1 + Neighbourhood.east(direction));
    }

    TileEdits.NeighbourDemand demand() {
        return TileEdits.NeighbourDemand.of(context, direction);
    }
}
