package org.inlay.interop.art;

import java.util.Map;
import java.util.Optional;
import org.inlay.sprites.model.Coverage;

/**
 * What becomes a tile.
 *
 * @param coverage nothing for a tile that is always the same
 * @param cases by their masks; that of 0 is always there
 */
public record Terrain(String name, Optional<Coverage> coverage, Map<Integer, Sequence> cases) {}
