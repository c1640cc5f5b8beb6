package org.inlay.interop.art;

import java.util.Map;
import java.util.Optional;
import org.inlay.sprites.model.Coverage;

/**
 * A terrain that becomes a tile.
 *
 * @param coverage empty for a tile that always looks the same
 * @param cases the sequence for each neighbour mask; mask 0 is always present
 */
public record ImportedTerrain(String name, Optional<Coverage> coverage, Map<Integer, CelSequence> cases) {}
