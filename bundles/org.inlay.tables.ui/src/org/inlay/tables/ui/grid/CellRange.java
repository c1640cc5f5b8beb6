package org.inlay.tables.ui.grid;

import java.util.stream.IntStream;

/**
 * A rectangle of selected cells.
 *
 * @param cursor the cell that typing edits, which is one of the corners
 * @param corner the opposite corner, which moves when the selection is extended
 */
public record CellRange(CellPosition cursor, CellPosition corner) {
    public static CellRange of(CellPosition cell) {
        return new CellRange(cell, cell);
    }

    public int top() {
        return Math.min(cursor.row(), corner.row());
    }

    public int bottom() {
        return Math.max(cursor.row(), corner.row());
    }

    public int left() {
        return Math.min(cursor.column(), corner.column());
    }

    public int right() {
        return Math.max(cursor.column(), corner.column());
    }

    public IntStream rows() {
        return IntStream.rangeClosed(top(), bottom());
    }

    public IntStream columns() {
        return IntStream.rangeClosed(left(), right());
    }

    public boolean isSingle() {
        return cursor.equals(corner);
    }

    public boolean contains(int row, int column) {
        return row >= top() && row <= bottom() && column >= left() && column <= right();
    }
}
