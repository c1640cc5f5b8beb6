package org.inlay.sprites.values;

/** A place in the grid of a sheet or a map, counted from 0 at the top left. Cells compare in reading order. */
public record Cell(int row, int column) implements Comparable<Cell> {
    @Override
    public int compareTo(Cell other) {
        return row == other.row ? Integer.compare(column, other.column) : Integer.compare(row, other.row);
    }

    @Override
    public String toString() {
        return "row " + row + ", column " + column;
    }

    public Cell plus(Cell other) {
        return new Cell(row + other.row, column + other.column);
    }

    public Cell minus(Cell other) {
        return new Cell(row - other.row, column - other.column);
    }
}
