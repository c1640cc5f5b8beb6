package org.inlay.sprites.ui.tile;

import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EReference;
import org.inlay.sprites.Neighbourhood;
import org.inlay.sprites.edits.TileEdits;
import org.inlay.sprites.model.Condition;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.TerrainCase;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.values.Cell;

/**
 * One of a context's eight neighbours or of a corner case's four corners, whether or not anything is demanded of it.
 */
record NeighbourSlot(TerrainCase owner, Direction direction) {
    static final Map<Direction, EReference> CORNERS = Map.of(
            Direction.NW,
            SpritesPackage.Literals.CORNER_CASE__NW,
            Direction.NE,
            SpritesPackage.Literals.CORNER_CASE__NE,
            Direction.SW,
            SpritesPackage.Literals.CORNER_CASE__SW,
            Direction.SE,
            SpritesPackage.Literals.CORNER_CASE__SE);

    /** Where a direction lies in a grid of 3 by 3. */
    static Cell placeOf(Direction direction) {
        return new Cell(1 - Neighbourhood.north(direction), 1 + Neighbourhood.east(direction));
    }

    /** The demand that a neighbour is a given tile. */
    static TileEdits.NeighbourDemand demandFor(Tile tile) {
        return new TileEdits.NeighbourDemand(Condition.ANY, Optional.of(tile));
    }

    TileEdits.NeighbourDemand demand() {
        return owner instanceof Context context
                ? TileEdits.NeighbourDemand.of(context, direction)
                : new TileEdits.NeighbourDemand(
                        Condition.ANY, Optional.ofNullable((Tile) owner.eGet(CORNERS.get(direction))));
    }

    /** Sets the demand. A corner is cleared by anything but a tile. */
    void set(TileEdits.NeighbourDemand demand) {
        if (owner instanceof Context context) {
            TileEdits.setNeighbour(context, direction, demand);
        } else {
            owner.eSet(CORNERS.get(direction), demand.tile().orElse(null));
        }
    }
}
