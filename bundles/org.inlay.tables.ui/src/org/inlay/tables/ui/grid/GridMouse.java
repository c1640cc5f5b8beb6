package org.inlay.tables.ui.grid;

import java.util.OptionalInt;
import java.util.function.Consumer;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Event;

/** What the mouse does in a grid: it selects cells, presses their ticks and buttons, and sorts and resizes columns. */
public final class GridMouse {
    /** Receives the gestures that mean more than a selection. All but sorting concern the cell at the cursor. */
    public interface Gestures {
        void sortBy(int column);

        /** The cell's tick or button was clicked. */
        void press();

        void doubleClick();
    }

    private final CellGrid grid;
    private final Canvas canvas;
    private final GridGeometry geometry;
    private final CellInput input;
    private final Gestures gestures;
    /** What a move does while the button is down. */
    private Consumer<Event> drag;

    public GridMouse(CellGrid grid, CellInput input, Gestures gestures) {
        this.grid = grid;
        this.input = input;
        this.gestures = gestures;
        canvas = grid.control();
        geometry = grid.geometry();
        canvas.addListener(SWT.MouseDown, this::down);
        canvas.addListener(SWT.MouseMove, this::move);
        canvas.addListener(SWT.MouseUp, event -> drag = null);
    }

    private void down(Event event) {
        if (!input.commit()) {
            return;
        }
        canvas.setFocus();
        CellPosition cell = geometry.cellAt(event.x, event.y);
        OptionalInt edge = geometry.edgeAt(event.x, event.y);
        if (edge.isPresent() && event.button == 1) {
            resize(edge.getAsInt(), event);
        } else if (exists(cell) && cell.row() == GridGeometry.HEADER) {
            downInHeader(cell.column(), event);
        } else if (exists(cell)) {
            downInCell(cell, event);
        }
    }

    private void resize(int column, Event start) {
        if (start.count == 2) {
            grid.fitColumn(column);
        } else {
            int grip = start.x - geometry.width(column);
            drag = event -> grid.resizeColumn(column, event.x - grip);
        }
    }

    private void downInHeader(int column, Event event) {
        boolean extend = (event.stateMask & SWT.SHIFT) != 0;
        if (event.button == 1 && (event.stateMask & SWT.MODIFIER_MASK) == 0) {
            gestures.sortBy(column);
        }
        grid.selectColumns(extend ? grid.cursor().column() : column, column);
    }

    private void downInCell(CellPosition cell, Event event) {
        boolean isSelected = grid.selection().contains(cell.row(), cell.column());
        if (event.button != 1) {
            if (!isSelected) {
                grid.select(cell);
            }
        } else if ((event.stateMask & SWT.SHIFT) != 0) {
            grid.select(grid.cursor(), cell);
        } else if (isOnControl(cell, event.x)) {
            // A click changes only the tick under it, although a sort may have selected the whole column.
            if (!CellGrid.hasButton(grid.content(), cell)) {
                grid.select(cell);
            }
            gestures.press();
        } else if (event.count == 2) {
            // The canvas takes the focus after this event, which would close the field again.
            canvas.getDisplay().asyncExec(gestures::doubleClick);
        } else {
            grid.select(cell);
            drag = this::extendTo;
        }
    }

    private boolean isOnControl(CellPosition cell, int x) {
        Rectangle bounds = geometry.bounds(cell);
        if (grid.content().columns().get(cell.column()).style() == GridColumn.Style.TICK) {
            return x < bounds.x + CellPainter.TICK + 2 * GridGeometry.PADDING;
        }
        return cell.equals(grid.cursor())
                && CellGrid.hasButton(grid.content(), cell)
                && x >= bounds.x + bounds.width - GridGeometry.BUTTON - 2;
    }

    private void extendTo(Event event) {
        CellPosition cell = geometry.cellAt(event.x, event.y);
        int row = cell.row() == GridGeometry.HEADER ? geometry.topRow() - 1 : cell.row();
        grid.select(grid.cursor(), new CellPosition(row, cell.column()));
    }

    private void move(Event event) {
        if (drag != null && (event.stateMask & SWT.BUTTON1) != 0) {
            drag.accept(event);
            return;
        }
        canvas.setCursor(
                geometry.edgeAt(event.x, event.y).isPresent()
                        ? canvas.getDisplay().getSystemCursor(SWT.CURSOR_SIZEWE)
                        : null);
        CellPosition cell = geometry.cellAt(event.x, event.y);
        String tip = exists(cell) && cell.row() != GridGeometry.HEADER
                ? LegacyActionTools.escapeMnemonics(grid.content().describe(cell))
                : "";
        if (!tip.equals(canvas.getToolTipText())) {
            canvas.setToolTipText(tip);
        }
    }

    private boolean exists(CellPosition cell) {
        return cell.row() < grid.content().rowCount()
                && cell.column() < grid.content().columns().size();
    }
}
