package org.inlay.sprites.resolved;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.values.CellCode;
import org.inlay.sprites.values.CellRow;
import org.inlay.sprites.values.Size;

/**
 * The paints of one layer's cells, as they were when the map was resolved. A code is looked up when a cell first needs
 * it.
 */
final class PaintGrid {
    private static final MapArt.Paint NOTHING = new MapArt.Paint(null, null, null, false);

    private final List<CellRow> rows;
    private final int columns;
    private final Function<CellCode, Optional<MapArt.Paint>> lookUp;
    private final Map<CellCode, MapArt.Paint> byCode = new HashMap<>();
    /** For each row, the paint of each of its distinct codes. */
    private final MapArt.Paint[][] byRow;

    PaintGrid(GridLayer layer, Size size, Function<CellCode, Optional<MapArt.Paint>> lookUp) {
        this.rows = List.copyOf(layer.getRows());
        this.columns = size.width();
        this.lookUp = lookUp;
        this.byRow = new MapArt.Paint[Math.min(size.height(), rows.size())][];
    }

    CellRow row(int row) {
        return row < byRow.length ? rows.get(row) : CellRow.EMPTY;
    }

    /** Returns null for an empty cell, and outside the map. */
    MapArt.Paint at(int column, int row) {
        int index = row < 0 || row >= byRow.length || column >= columns
                ? -1
                : rows.get(row).indexAt(column);
        if (index < 0) {
            return null;
        }
        if (byRow[row] == null) {
            byRow[row] = new MapArt.Paint[rows.get(row).codes().size()];
        }
        if (byRow[row][index] == null) {
            byRow[row][index] = byCode.computeIfAbsent(
                    rows.get(row).codes().get(index), code -> lookUp.apply(code).orElse(NOTHING));
        }
        return byRow[row][index] == NOTHING ? null : byRow[row][index];
    }

    /** Whether any cell holds a corner terrain. */
    boolean hasCorners() {
        return rows.stream()
                .flatMap(row -> row.codes().stream())
                .anyMatch(code -> byCode.computeIfAbsent(
                                code, first -> lookUp.apply(code).orElse(NOTHING))
                        .isCorner());
    }
}
