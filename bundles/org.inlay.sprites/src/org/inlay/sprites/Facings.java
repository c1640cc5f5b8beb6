package org.inlay.sprites;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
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

    private static final List<List<Facing>> NEAREST_FIRST =
            CLOCKWISE.stream().map(Facings::sortedAround).toList();

    private Facings() {}

    /**
     * Returns all facings, sorted by their distance from one. Of two that are equally near, East or West comes first.
     */
    static List<Facing> nearestFirst(Facing from) {
        return NEAREST_FIRST.get(CLOCKWISE.indexOf(from));
    }

    private static List<Facing> sortedAround(Facing from) {
        ToIntFunction<Facing> turns = facing -> Math.abs(CLOCKWISE.indexOf(facing) - CLOCKWISE.indexOf(from));
        return CLOCKWISE.stream()
                .sorted(Comparator.<Facing>comparingInt(facing ->
                                Math.min(turns.applyAsInt(facing), CLOCKWISE.size() - turns.applyAsInt(facing)))
                        .thenComparing(facing -> facing != Facing.EAST && facing != Facing.WEST))
                .toList();
    }

    /** Returns the facing that is nearest to a heading, in radians clockwise from east. */
    public static Facing nearest(double heading) {
        return CLOCKWISE.get(Math.floorMod(Math.round(heading / (Math.PI / 4)), CLOCKWISE.size()));
    }
}
