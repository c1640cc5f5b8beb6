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
    public Neighbourhood {
        tiles = Map.copyOf(tiles);
        covered = Set.copyOf(covered);
    }
}
