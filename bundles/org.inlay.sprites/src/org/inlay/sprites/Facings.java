package org.inlay.sprites;

import java.util.List;
import org.inlay.sprites.model.Facing;

/** The eight facings as directions on the screen. */
public final class Facings {
    /** All facings, clockwise from East. Neighbours in the list are an eighth of a turn apart. */
    public static final List<Facing> CLOCKWISE = List.of(
            Facing.EAST,
            Facing.SOUTHEAST,
            Facing.SOUTH,
            Facing.SOUTHWEST,
            Facing.WEST,
            Facing.NORTHWEST,
            Facing.NORTH,
            Facing.NORTHEAST);

    private Facings() {}

    /** Returns the facing that is nearest to a heading, in radians clockwise from east. */
    public static Facing nearest(double heading) {
        return CLOCKWISE.get(Math.floorMod(Math.round(heading / (Math.PI / 4)), CLOCKWISE.size()));
    }
}
