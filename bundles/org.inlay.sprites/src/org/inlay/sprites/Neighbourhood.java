package org.inlay.sprites;

import java.util.Map;
import java.util.Set;
import org.inlay.sprites.model.Direction;

/**
 * What lies around a block.
 *
 * @param tiles engine ids; a direction that is left out is empty
 * @param covered the neighbours that have a covering block
 */
public record Neighbourhood(Map<Direction, Integer> tiles, Set<Direction> covered) {
    private static final int[] EAST = {0, 1, 1, 1, 0, -1, -1, -1};
    private static final int[] NORTH = {1, 1, 0, -1, -1, -1, 0, 1};

    /** How far east a direction leads: 1, 0 or -1. */
    public static int east(Direction direction) {
        return EAST[direction.getValue()];
    }

    /** How far north a direction leads: 1, 0 or -1. */
    public static int north(Direction direction) {
        return NORTH[direction.getValue()];
    }

    public Neighbourhood {
        tiles = Map.copyOf(tiles);
        covered = Set.copyOf(covered);
    }
}
