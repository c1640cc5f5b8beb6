package org.inlay.interop.art;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.inlay.sprites.model.Coverage;
import org.inlay.sprites.model.Direction;

/**
 * A terrain that becomes a tile.
 *
 * @param name unique within its artwork
 * @param coverage present if the cases name only this terrain, and are those of a blob or of its sides
 * @param order present for a corner terrain
 * @param cases never empty; unless it is a corner terrain, one of them names nothing
 */
public record ImportedTerrain(String name, Optional<Coverage> coverage, Optional<Integer> order, List<Case> cases) {
    /** One of the pictures for a case, and how often it is chosen. */
    public record WeightedSequence(CelSequence sequence, double weight) {}
    /**
     * @param around the name of the terrain that each neighbour must be or, in a corner terrain, that each corner is
     * @param pictures never empty, and the likeliest first
     */
    public record Case(Map<Direction, String> around, List<WeightedSequence> pictures) {}
}
