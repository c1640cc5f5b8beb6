package org.inlay.sprites;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.inlay.sprites.model.Condition;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Neighbour;
import org.inlay.sprites.model.Tile;

/**
 * The tiles around a block, by direction.
 *
 * @param neighbours a direction that is left out is empty
 * @param covered the neighbours that have a covering block
 */
public record Neighbourhood(Map<Direction, Tile> neighbours, Set<Direction> covered) {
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
        neighbours = Map.copyOf(neighbours);
        covered = Set.copyOf(covered);
    }

    /**
     * Returns the neighbourhood for a {@link Terrains case} of a terrain, with no neighbour covered.
     *
     * @param outside lies in the directions in which the terrain does not continue
     */
    public static Neighbourhood ofCase(Tile terrain, int mask, Optional<Tile> outside) {
        Map<Direction, Tile> around = new EnumMap<>(Direction.class);
        for (Direction direction : Direction.VALUES) {
            boolean continues = (mask >> direction.getValue() & 1) == 1;
            (continues ? Optional.of(terrain) : outside).ifPresent(tile -> around.put(direction, tile));
        }
        return new Neighbourhood(around, Set.of());
    }

    /** Returns the neighbourhood that has one tile in every direction, with none covered. */
    public static Neighbourhood allOf(Tile tile) {
        return ofCase(tile, 0, Optional.of(tile));
    }

    /** The engine ids of those neighbours that have one. */
    public Map<Direction, Integer> tiles() {
        Map<Direction, Integer> ids = new EnumMap<>(Direction.class);
        neighbours.forEach((direction, tile) -> SpriteTypes.idOf(tile).ifPresent(id -> ids.put(direction, id)));
        return ids;
    }

    boolean meets(Neighbour demand) {
        Tile actual = neighbours.get(demand.getDirection());
        if (demand.getTile() != null) {
            return actual != null && Tiles.isSame(actual, demand.getTile());
        }
        return demand.getCondition() == Condition.OBSCURED ? covered.contains(demand.getDirection()) : actual == null;
    }
}
