package org.inlay.sprites.maps;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.sprites.model.BlockLayer;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.TileLayer;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.CellCode;
import org.inlay.sprites.values.CellRow;
import org.inlay.sprites.values.Size;

/** Reads and paints the cells of a layer. Painting replaces only the rows that change. */
public final class LayerCells {
    private LayerCells() {}

    public static CellRow row(GridLayer layer, int row) {
        return row >= 0 && row < layer.getRows().size() ? layer.getRows().get(row) : CellRow.EMPTY;
    }

    public static CellCode codeAt(GridLayer layer, Cell cell) {
        return row(layer, cell.row()).at(cell.column());
    }

    /** Whether a layer can hold a paint: materials go into layers of blocks, and all else into layers of tiles. */
    public static boolean accepts(MapLayer layer, MapPaint paint) {
        return paint.isBlock() ? layer instanceof BlockLayer : layer instanceof TileLayer;
    }

    /**
     * Paints the cells of a set that lie within the map.
     *
     * @param paints gives each cell's paint, or an empty value to erase it
     */
    public static void paint(
            Project project, GridLayer layer, CellSet cells, Function<Cell, Optional<MapPaint>> paints) {
        BlockMap map = Maps.of(layer);
        Legend legend = new Legend(map);
        Map<MapPaint, CellCode> codes = new HashMap<>();
        Map<Integer, List<CellCode>> changed = new HashMap<>();
        Size size = Maps.size(map);
        cells.stream().filter(cell -> Maps.contains(map, cell)).forEach(cell -> {
            CellCode code = paints.apply(cell)
                    .map(paint -> codes.computeIfAbsent(paint, first -> legend.codeFor(project, paint)))
                    .orElse(CellCode.EMPTY);
            if (!code.equals(codeAt(layer, cell))) {
                changed.computeIfAbsent(cell.row(), row -> row(layer, row).cells(size.width()))
                        .set(cell.column(), code);
            }
        });
        if (!changed.isEmpty()) {
            setRows(
                    layer,
                    IntStream.range(0, Math.max(size.height(), layer.getRows().size()))
                            .mapToObj(row -> changed.containsKey(row) ? CellRow.of(changed.get(row)) : row(layer, row))
                            .toList());
        }
    }

    /** Replaces a layer's rows, and touches only those that differ. */
    public static void setRows(GridLayer layer, List<CellRow> rows) {
        List<CellRow> own = layer.getRows();
        while (own.size() > rows.size()) {
            own.remove(own.size() - 1);
        }
        for (int row = 0; row < own.size(); row++) {
            if (!own.get(row).equals(rows.get(row))) {
                own.set(row, rows.get(row));
            }
        }
        own.addAll(rows.subList(own.size(), rows.size()));
    }

    /**
     * Returns the cells that hold the same resource as one cell, in any subtype or flip.
     *
     * @param isConnected whether to take only those that a flood fill reaches, across the sides of cells
     */
    public static CellSet alike(GridLayer layer, Cell start, boolean isConnected) {
        BlockMap map = Maps.of(layer);
        Legend legend = new Legend(map);
        Optional<Ref> wanted = legend.paintOf(codeAt(layer, start)).map(MapPaint::ref);
        Map<CellCode, Boolean> known = new HashMap<>();
        Predicate<Cell> isAlike = cell -> Maps.contains(map, cell)
                && known.computeIfAbsent(
                        codeAt(layer, cell),
                        code -> legend.paintOf(code).map(MapPaint::ref).equals(wanted));
        CellSet found = new CellSet();
        if (!isConnected) {
            CellSet.all(map).stream().filter(isAlike).forEach(found::add);
            return found;
        }
        Deque<Cell> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            Cell cell = open.remove();
            if (!found.contains(cell) && isAlike.test(cell)) {
                found.add(cell);
                for (int step : new int[] {-1, 1}) {
                    open.add(cell.plus(new Cell(step, 0)));
                    open.add(cell.plus(new Cell(0, step)));
                }
            }
        }
        return found;
    }
}
