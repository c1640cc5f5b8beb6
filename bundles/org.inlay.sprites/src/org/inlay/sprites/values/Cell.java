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

    /**
     * Returns a number from 0 up to 1 that looks random, but depends only on the cell and a seed. It is the finaliser
     * of SplitMix64.
     */
    public double noise(long seed) {
        long mixed = ((long) row << 32 ^ column & 0xFFFFFFFFL) + (seed + 1) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ mixed >>> 30) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
        return ((mixed ^ mixed >>> 31) >>> 11) * 0x1.0p-53;
    }
}
