package org.inlay.tables.ui.grid;

/** The place of a cell in a grid. Rows and columns count from 0. */
public record CellPosition(int row, int column) {}
