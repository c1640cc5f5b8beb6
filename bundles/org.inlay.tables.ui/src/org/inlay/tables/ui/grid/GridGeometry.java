package org.inlay.tables.ui.grid;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.eclipse.swt.graphics.Rectangle;

/** Where the cells of a grid are, given the widths of its columns and how far it is scrolled. */
final class GridGeometry {
    /** The row that {@link #cellAt} gives for a point in the header. */
    static final int HEADER = -1;

    static final int PADDING = 6;
    static final int PICTURE = 24;
    /** The width of the button at the end of the cursor's cell, and of the arrow in a sorted header. */
    static final int BUTTON = 18;

    private static final int NARROWEST = 36;
    private static final int GRIP = 4;

    private final Map<String, Integer> widths = new HashMap<>();
    private List<GridColumn> columns = List.of();
    private int lineHeight;
    private int topRow;
    private int scrolledX;

    void setColumns(List<GridColumn> shown, int textHeight, IntUnaryOperator fittingWidth) {
        columns = shown;
        lineHeight = textHeight;
        for (int column = 0; column < shown.size(); column++) {
            if (!widths.containsKey(shown.get(column).key())) {
                setWidth(column, fittingWidth.applyAsInt(column));
            }
        }
    }

    void scrollTo(int row, int x) {
        topRow = row;
        scrolledX = x;
    }

    int topRow() {
        return topRow;
    }

    int scrolledX() {
        return scrolledX;
    }

    int rowHeight() {
        return Math.max(PICTURE + 5, lineHeight + PADDING);
    }

    int headerHeight() {
        return rowHeight() + (columns.stream().allMatch(column -> column.group().isEmpty()) ? 0 : lineHeight + 2);
    }

    /** The number of whole rows that fit under the header. */
    int rowsIn(int height) {
        return Math.max(1, (height - headerHeight()) / rowHeight());
    }

    int width(int column) {
        return widths.get(columns.get(column).key());
    }

    void setWidth(int column, int width) {
        widths.put(columns.get(column).key(), Math.max(NARROWEST, width));
    }

    /** The total width of the columns before one. */
    int offset(int column) {
        return IntStream.range(0, column).map(this::width).sum();
    }

    Rectangle bounds(CellPosition cell) {
        int x = cell.column() == 0 ? 0 : offset(cell.column()) - scrolledX;
        return cell.row() == HEADER
                ? new Rectangle(x, 0, width(cell.column()), headerHeight())
                : new Rectangle(
                        x, headerHeight() + (cell.row() - topRow) * rowHeight(), width(cell.column()), rowHeight());
    }

    /** Returns the cell under a point. Its row or column may lie past the last one. */
    CellPosition cellAt(int x, int y) {
        int column = 0;
        int rest = columns.isEmpty() || x < width(0) ? x : x + scrolledX;
        while (column < columns.size() && rest >= width(column)) {
            rest -= width(column++);
        }
        return new CellPosition(y < headerHeight() ? HEADER : topRow + (y - headerHeight()) / rowHeight(), column);
    }

    /** Returns the column whose right edge in the header is under a point. */
    OptionalInt edgeAt(int x, int y) {
        CellPosition before = cellAt(x - GRIP, y);
        return before.row() == HEADER && before.column() != cellAt(x + GRIP, y).column()
                ? OptionalInt.of(before.column())
                : OptionalInt.empty();
    }
}
