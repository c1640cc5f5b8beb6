package org.inlay.tables.ui.grid;

import static org.inlay.tables.ui.grid.GridGeometry.BUTTON;
import static org.inlay.tables.ui.grid.GridGeometry.HEADER;
import static org.inlay.tables.ui.grid.GridGeometry.PADDING;

import java.util.List;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.inlay.ui.widgets.ThemePalette;

/** Draws the part of a grid that is in sight, once. */
final class GridPainter {
    private static final int SELECTION_ALPHA = 48;

    private final GC gc;
    private final GridContent content;
    private final GridGeometry geometry;
    private final CellRange selection;
    private final ThemePalette palette;
    private final CellPainter cells;
    private final Rectangle area;
    private final boolean hasFocus;

    GridPainter(GC gc, CellGrid grid) {
        this.gc = gc;
        content = grid.content();
        geometry = grid.geometry();
        selection = grid.selection();
        palette = ThemePalette.of(grid.control());
        cells = new CellPainter(gc, palette, grid::thumbnail);
        area = grid.control().getClientArea();
        hasFocus = grid.control().isFocusControl();
    }

    void paint() {
        gc.setBackground(palette.backdrop());
        gc.fillRectangle(area);
        int count = content.columns().size();
        if (count == 0) {
            return;
        }
        int frozen = geometry.width(0);
        paintColumns(1, count, new Rectangle(frozen, 0, Math.max(0, area.width - frozen), area.height));
        paintColumns(0, 1, new Rectangle(0, 0, frozen, area.height));
    }

    private void paintColumns(int from, int to, Rectangle clip) {
        gc.setClipping(clip);
        int end = Math.min(content.rowCount(), geometry.topRow() + geometry.rowsIn(area.height) + 1);
        for (int column = from; column < to; column++) {
            Rectangle header = geometry.bounds(new CellPosition(HEADER, column));
            if (header.intersects(clip)) {
                for (int row = geometry.topRow(); row < end; row++) {
                    paintCell(new CellPosition(row, column));
                }
                paintHeader(column, header);
            }
        }
        paintGroups(from, to, clip);
        CellPosition cursor = selection.cursor();
        if (cursor.column() >= from && cursor.column() < to && cursor.row() >= geometry.topRow()) {
            paintCursor(cursor);
        }
    }

    private void paintCell(CellPosition position) {
        Rectangle bounds = geometry.bounds(position);
        fill(bounds, palette.band(), !selection.isSingle() && selection.contains(position.row(), position.column()));
        if (position.equals(selection.cursor()) && hasButton(position)) {
            bounds.width -= BUTTON;
        }
        cells.paint(
                content.cell(position), content.columns().get(position.column()).style(), bounds);
    }

    private void paintHeader(int index, Rectangle bounds) {
        GridColumn column = content.columns().get(index);
        if (!column.group().isEmpty()) {
            bounds.y = bounds.height - geometry.rowHeight();
            bounds.height = geometry.rowHeight();
        }
        fill(bounds, palette.backdrop(), index >= selection.left() && index <= selection.right());
        int middle = bounds.y + bounds.height - geometry.rowHeight() / 2 - 1;
        int right = bounds.x + bounds.width - PADDING;
        if (column.sorting() != SWT.NONE) {
            cells.arrow(right - PADDING, middle, column.sorting() == SWT.UP);
            right -= BUTTON;
        }
        Font plain = gc.getFont();
        gc.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
        gc.setForeground(palette.ink());
        cells.text(column.title(), bounds.x + PADDING, right, middle, column.style() == GridColumn.Style.NUMBER);
        gc.setFont(plain);
    }

    /** Draws one title over each run of columns that share a group. */
    private void paintGroups(int from, int to, Rectangle clip) {
        List<GridColumn> columns = content.columns();
        int next = from;
        while (next < to) {
            String group = columns.get(next).group();
            Rectangle run = geometry.bounds(new CellPosition(HEADER, next++));
            while (next < to && columns.get(next).group().equals(group)) {
                run.width += geometry.width(next++);
            }
            run.height -= geometry.rowHeight();
            run.intersect(clip);
            if (!group.isEmpty() && !run.isEmpty()) {
                fill(run, palette.backdrop(), false);
                gc.setForeground(palette.faintInk());
                cells.text(group, run.x + PADDING, run.x + run.width, run.height / 2, false);
            }
        }
    }

    private void paintCursor(CellPosition cursor) {
        Rectangle bounds = geometry.bounds(cursor);
        if (hasButton(cursor)) {
            cells.arrow(bounds.x + bounds.width - BUTTON / 2 - 3, bounds.y + bounds.height / 2, false);
        }
        gc.setForeground(hasFocus ? palette.accent() : palette.faintInk());
        gc.drawRectangle(bounds.x, bounds.y, bounds.width - 2, bounds.height - 2);
        gc.drawRectangle(bounds.x + 1, bounds.y + 1, bounds.width - 4, bounds.height - 4);
    }

    private boolean hasButton(CellPosition position) {
        return CellGrid.hasButton(content, position);
    }

    /** Fills a cell, and draws the lines to its right and below it. */
    private void fill(Rectangle bounds, Color colour, boolean isSelected) {
        gc.setBackground(palette.checkerDark());
        gc.fillRectangle(bounds);
        gc.setBackground(colour);
        gc.fillRectangle(bounds.x, bounds.y, bounds.width - 1, bounds.height - 1);
        if (isSelected) {
            gc.setAlpha(SELECTION_ALPHA);
            gc.setBackground(palette.accent());
            gc.fillRectangle(bounds);
            gc.setAlpha(0xFF);
        }
    }
}
