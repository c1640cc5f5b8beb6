package org.inlay.interop.art;

import java.util.List;
import org.inlay.sprites.values.Size;

/**
 * What becomes a map. Its sequences may be of other artworks.
 *
 * @param layers bottom first, each with its cells in reading order, and null in an empty one
 */
public record Floor(Size size, int tileSize, List<List<Sequence>> layers) {}
