package org.inlay.tables.ui.grid;

import java.util.List;

/** What a {@link CellGrid} shows. The grid asks only for the cells in sight. */
public interface GridContent {
    int rowCount();

    /** The number of rows without the empty one at the end, if there is one for adding. */
    int filledRowCount();

    /** The first column stays in sight when the others scroll. */
    List<GridColumn> columns();

    GridCell cell(CellPosition position);

    /** Returns a sentence about a cell for its tooltip, or the empty string. */
    String describe(CellPosition position);
}
