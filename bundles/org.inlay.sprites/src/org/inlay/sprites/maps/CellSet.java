package org.inlay.sprites.maps;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;

/** A set of a map's cells, such as a selection or a stroke. Cells outside the largest possible map are left out. */
public final class CellSet {
    private final BitSet cells = new BitSet();

    public static CellSet rectangle(Cell one, Cell other) {
        CellSet set = new CellSet();
        int left = Math.max(0, Math.min(one.column(), other.column()));
        int right = Math.min(Maps.MAX_SIDE, Math.max(one.column(), other.column()) + 1);
        for (int row = Math.max(0, Math.min(one.row(), other.row()));
                left < right && row <= Math.min(Maps.MAX_SIDE - 1, Math.max(one.row(), other.row()));
                row++) {
            set.cells.set(row * Maps.MAX_SIDE + left, row * Maps.MAX_SIDE + right);
        }
        return set;
    }

    public static CellSet all(BlockMap map) {
        Size size = Maps.size(map);
        return rectangle(new Cell(0, 0), new Cell(size.height() - 1, size.width() - 1));
    }

    /** Returns the cells on a straight line, in order, including those outside any map. */
    public static List<Cell> line(Cell from, Cell to) {
        int steps = Math.max(Math.abs(to.row() - from.row()), Math.abs(to.column() - from.column()));
        return steps == 0
                ? List.of(to)
                : IntStream.rangeClosed(0, steps)
                        .mapToObj(step -> new Cell(
                                from.row() + (int) Math.round((to.row() - from.row()) * (double) step / steps),
                                from.column()
                                        + (int) Math.round((to.column() - from.column()) * (double) step / steps)))
                        .toList();
    }

    public void add(Cell cell) {
        if (isPossible(cell)) {
            cells.set(cell.row() * Maps.MAX_SIDE + cell.column());
        }
    }

    public void addAll(CellSet other) {
        cells.or(other.cells);
    }

    public void removeAll(CellSet other) {
        cells.andNot(other.cells);
    }

    public CellSet intersection(CellSet other) {
        CellSet both = new CellSet();
        both.cells.or(cells);
        both.cells.and(other.cells);
        return both;
    }

    public CellSet shifted(Cell by) {
        CellSet moved = new CellSet();
        stream().forEach(cell -> moved.add(cell.plus(by)));
        return moved;
    }

    public boolean contains(Cell cell) {
        return isPossible(cell) && cells.get(cell.row() * Maps.MAX_SIDE + cell.column());
    }

    public boolean isEmpty() {
        return cells.isEmpty();
    }

    public int size() {
        return cells.cardinality();
    }

    /** Returns the cells in reading order. */
    public Stream<Cell> stream() {
        return cells.stream().mapToObj(index -> new Cell(index / Maps.MAX_SIDE, index % Maps.MAX_SIDE));
    }

    /** Returns the top left corner of the smallest rectangle around the cells, of which there must be one. */
    public Cell corner() {
        return new Cell(
                cells.nextSetBit(0) / Maps.MAX_SIDE,
                cells.stream().map(index -> index % Maps.MAX_SIDE).min().orElseThrow());
    }

    private static boolean isPossible(Cell cell) {
        return cell.row() >= 0 && cell.column() >= 0 && cell.row() < Maps.MAX_SIDE && cell.column() < Maps.MAX_SIDE;
    }
}
