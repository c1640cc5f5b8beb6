package org.inlay.sprites.merging;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.problems.Wording;
import org.inlay.merge.model.Conflict;
import org.inlay.merge.model.Decisions;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;
import org.inlay.sprites.maps.CellSet;
import org.inlay.sprites.maps.LayerCells;
import org.inlay.sprites.maps.Legend;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.CellCode;
import org.inlay.sprites.values.CellRow;

/** Merges the cells of one layer. Its x and y count from the top left cell of the base version. */
final class LayerCellMerge {
    private static final List<Cell> AROUND = CellSet.rectangle(new Cell(0, 0), new Cell(2, 2)).stream()
            .map(cell -> cell.minus(new Cell(1, 1)))
            .toList();

    private final ThreeWay<GridLayer> layers;
    private final ThreeWay<MapBounds> bounds;
    private final boolean isResized;

    /** @param layers a version that lacks the layer is null, and has painted nothing on it */
    LayerCellMerge(ThreeWay<GridLayer> layers, ThreeWay<MapBounds> bounds) {
        this.layers = layers;
        this.bounds = bounds;
        isResized = bounds.stream().distinct().count() > 1;
    }

    boolean isPaintedIn(Side side, MapBounds area) {
        return layers.on(side) != null
                && IntStream.range(area.top(), area.bottom())
                        .anyMatch(y -> IntStream.range(area.left(), area.right())
                                .anyMatch(x -> !at(side, x, y).equals(baseAt(x, y))));
    }

    /** Gives each side the merged rows. The base gets them too, if no side has painted. */
    void apply(MapBounds merged, Decisions decisions) {
        int count = layers.stream()
                .filter(Objects::nonNull)
                .mapToInt(layer -> layer.getRows().size())
                .max()
                .orElseThrow();
        int height = isResized && count > 0 ? merged.size().height() : count;
        NavigableSet<Cell> disputed = new TreeSet<>();
        List<CellRow> rows = IntStream.range(merged.top(), merged.top() + height)
                .mapToObj(y -> mergeRow(y, merged, disputed))
                .collect(Collectors.toCollection(ArrayList::new));
        while (!disputed.isEmpty()) {
            resolveConflict(takePatch(disputed), rows, merged, decisions);
        }
        // Only beside a deletion does it matter whether the layer has changed.
        boolean isUnchanged = layers.base() != null
                && (layers.ours() == null || layers.theirs() == null)
                && Stream.of(Side.values()).noneMatch(side -> isPaintedIn(side, bounds.on(side)));
        Stream.of(layers.ours(), layers.theirs(), isUnchanged ? layers.base() : null)
                .filter(Objects::nonNull)
                .forEach(layer -> LayerCells.setRows(layer, rows));
    }

    private CellRow mergeRow(int y, MapBounds merged, Set<Cell> disputed) {
        int right = merged.right();
        if (!isResized) {
            ThreeWay<CellRow> rows = layers.map(layer -> rowOf(layer == null ? layers.base() : layer, y));
            if (!rows.isConflict()) {
                return rows.merged();
            }
            right = rows.stream().mapToInt(CellRow::length).max().orElseThrow();
        }
        List<CellCode> cells = new ArrayList<>();
        for (int x = merged.left(); x < right; x++) {
            ThreeWay<CellCode> cell = new ThreeWay<>(baseAt(x, y), at(Side.OURS, x, y), at(Side.THEIRS, x, y));
            if (cell.isConflict()) {
                disputed.add(new Cell(y, x));
            }
            cells.add(cell.merged());
        }
        return CellRow.of(cells);
    }

    /** Removes the first cell from a set, with all that touch it. They are one conflict. */
    private static SortedSet<Cell> takePatch(NavigableSet<Cell> cells) {
        SortedSet<Cell> patch = new TreeSet<>();
        Deque<Cell> open = new ArrayDeque<>(List.of(cells.pollFirst()));
        while (!open.isEmpty()) {
            Cell cell = open.remove();
            patch.add(cell);
            AROUND.stream().map(cell::plus).filter(cells::remove).forEach(open::add);
        }
        return patch;
    }

    private void resolveConflict(SortedSet<Cell> patch, List<CellRow> rows, MapBounds merged, Decisions decisions) {
        List<Conflict.Spot> spots = patch.stream()
                .map(cell -> new Conflict.Spot(cell.column() - merged.left(), cell.row() - merged.top()))
                .toList();
        Side side = decisions.decide(new Conflict(
                "cells/" + MapLayers.keyOf(layers.base()) + "/" + patch.first().column() + ","
                        + patch.first().row(),
                Wording.count(patch.size(), "cell") + " on " + layers.base().getName() + " at row "
                        + spots.get(0).row() + ", column " + spots.get(0).column(),
                describeEdit(Side.OURS, patch),
                describeEdit(Side.THEIRS, patch),
                spots));
        patch.stream().collect(Collectors.groupingBy(Cell::row)).forEach((y, cells) -> {
            List<CellCode> row =
                    rows.get(y - merged.top()).cells(cells.get(cells.size() - 1).column() - merged.left() + 1);
            cells.forEach(cell -> row.set(cell.column() - merged.left(), at(side, cell.column(), y)));
            rows.set(y - merged.top(), CellRow.of(row));
        });
    }

    private String describeEdit(Side side, Set<Cell> patch) {
        Legend legend = new Legend(Maps.of(layers.on(side)));
        List<String> paints = patch.stream()
                .map(cell -> at(side, cell.column(), cell.row()))
                .distinct()
                .filter(code -> !code.equals(CellCode.EMPTY))
                .map(code ->
                        legend.paintOf(code).map(paint -> paint.ref().name()).orElse(code.toString()))
                .distinct()
                .toList();
        return paints.isEmpty() ? "erased" : "painted " + Wording.shortList(paints, 3);
    }

    /** A side has not painted the cells that it has cut off. */
    private CellCode at(Side side, int x, int y) {
        MapBounds own = bounds.on(side);
        return layers.on(side) == null || !own.contains(x, y) && bounds.base().contains(x, y)
                ? baseAt(x, y)
                : rowOf(layers.on(side), y - own.top()).at(x - own.left());
    }

    private CellCode baseAt(int x, int y) {
        return rowOf(layers.base(), y).at(x);
    }

    private static CellRow rowOf(GridLayer layer, int row) {
        return layer == null ? CellRow.EMPTY : LayerCells.row(layer, row);
    }
}
