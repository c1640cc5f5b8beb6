package org.inlay.sprites.maps;

import java.util.Map;
import java.util.Optional;
import org.inlay.sprites.values.Cell;

/**
 * Paint for some cells of one plane of a map. A cell's row counts from the north.
 *
 * @param layer {@link #BLOCKS}, or the index of an overlay
 * @param cells the new paint of each cell; an empty value erases the cell
 */
public record Stroke(int level, int layer, Map<Cell, Optional<MapPaint>> cells) {
    public static final int BLOCKS = -1;
    public static final Stroke NONE = new Stroke(0, BLOCKS, Map.of());
}
