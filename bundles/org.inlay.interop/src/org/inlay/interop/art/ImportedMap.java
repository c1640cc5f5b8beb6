package org.inlay.interop.art;

import java.util.List;
import org.inlay.sprites.values.Size;

/**
 * The tile layers that become a map. Their sequences may belong to other artworks.
 *
 * @param layers bottom first, each with its cells in reading order and null for an empty cell
 */
public record ImportedMap(Size size, int tileSize, List<List<CelSequence>> layers) {}
