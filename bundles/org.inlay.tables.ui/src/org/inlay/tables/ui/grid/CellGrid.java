package org.inlay.tables.ui.grid;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.ListenerList;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ScrollBar;
import org.eclipse.ui.IMemento;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.Pixels;
import org.inlay.ui.widgets.ResourceThumbnails;
import org.inlay.ui.widgets.ThumbnailQueue;

/**
 * A scrolling grid of cells with a cursor and a rectangular selection. It holds nothing for each row, so its cost
 * follows the window. SWT's table has neither a selection of cells nor a column that stays in sight.
 */
public final class CellGrid {
    /** The number of rows by which a column's first width is chosen. */
    private static final int MEASURED_ROWS = 60;

    private static final int WIDEST_FIT = 280;
    private static final int NARROWEST_TEXT = 130;

    private final Canvas canvas;
    private final GridContent content;
    private final Project project;
    private final ThumbnailQueue thumbnails;
    private final GridGeometry geometry = new GridGeometry();
    private final ListenerList<Runnable> listeners = new ListenerList<>();
    private CellRange selection = CellRange.of(new CellPosition(0, 0));
    /** The column in which a run of Tabs began, and to which Enter returns. */
    private OptionalInt tabOrigin = OptionalInt.empty();

    /** @param project supplies the thumbnails */
    public CellGrid(Composite parent, GridContent content, Project project) {
        this.content = content;
        this.project = project;
        canvas = new Canvas(parent, SWT.V_SCROLL | SWT.H_SCROLL | SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND);
        canvas.setData(this);
        thumbnails = new ThumbnailQueue(canvas);
        canvas.addPaintListener(event -> paint(event.gc));
        canvas.addListener(SWT.Resize, event -> scrollTo(geometry.topRow(), geometry.scrolledX()));
        canvas.addListener(SWT.FocusIn, event -> canvas.redraw());
        canvas.addListener(SWT.FocusOut, event -> canvas.redraw());
        for (ScrollBar bar : List.of(canvas.getVerticalBar(), canvas.getHorizontalBar())) {
            bar.addListener(SWT.Selection, event -> {
                geometry.scrollTo(
                        canvas.getVerticalBar().getSelection(),
                        canvas.getHorizontalBar().getSelection());
                changed();
            });
        }
        canvas.getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = isEmpty()
                        ? ""
                        : content.columns().get(cursor().column()).title() + " "
                                + content.cell(cursor()).text()));
    }

    public Canvas control() {
        return canvas;
    }

    public GridContent content() {
        return content;
    }

    public CellRange selection() {
        return selection;
    }

    public CellPosition cursor() {
        return selection.cursor();
    }

    /** Whether there is no cell at all, as before the content has loaded. */
    public boolean isEmpty() {
        return content.columns().isEmpty() || content.rowCount() == 0;
    }

    /** Calls the listener after each change of the selection, the content or the scroll position. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Shows the content as it is now, with a selection that is cut to its size. Does not scroll. */
    public void refresh(CellRange wanted) {
        GC gc = new GC(canvas);
        try {
            geometry.setColumns(content.columns(), gc.getFontMetrics().getHeight(), column -> fittingWidth(gc, column));
        } finally {
            gc.dispose();
        }
        selection = new CellRange(nearest(wanted.cursor()), nearest(wanted.corner()));
        scrollTo(geometry.topRow(), geometry.scrolledX());
    }

    /** Saves the cursor and the scroll position. */
    public void saveState(IMemento state) {
        state.putInteger("row", cursor().row());
        state.putInteger("column", cursor().column());
        state.putInteger("top", geometry.topRow());
        state.putInteger("left", geometry.scrolledX());
    }

    /** Restores the cursor and the scroll position, as far as the content allows. */
    public void restoreState(IMemento state) {
        ToIntFunction<String> saved = key -> Objects.requireNonNullElse(state.getInteger(key), 0);
        selection = CellRange.of(nearest(new CellPosition(saved.applyAsInt("row"), saved.applyAsInt("column"))));
        scrollTo(saved.applyAsInt("top"), saved.applyAsInt("left"));
    }

    /** Selects the cells between two corners, and scrolls to the second. */
    public void select(CellPosition cursor, CellPosition corner) {
        tabOrigin = OptionalInt.empty();
        selection = new CellRange(nearest(cursor), nearest(corner));
        reveal(selection.corner());
    }

    public void select(CellPosition cell) {
        select(cell, cell);
    }

    /** Selects all rows of a run of columns, without scrolling. */
    public void selectColumns(int first, int last) {
        tabOrigin = OptionalInt.empty();
        refresh(new CellRange(new CellPosition(0, first), new CellPosition(content.filledRowCount() - 1, last)));
    }

    /** Returns a cell's bounds in the control. Those of row -1 are the header's. */
    public Rectangle bounds(CellPosition cell) {
        return geometry.bounds(cell);
    }

    public void paint(GC gc) {
        new GridPainter(gc, this).paint();
    }

    /** Moves the cursor as Tab does: along the row, and from its end to the start of the next. */
    void tab(int direction) {
        int columns = content.columns().size();
        int origin = tabOrigin.orElse(cursor().column());
        int next = Math.max(0, cursor().row() * columns + cursor().column() + direction);
        boolean staysInRow = next / columns == cursor().row();
        select(new CellPosition(next / columns, next % columns));
        tabOrigin = staysInRow ? OptionalInt.of(origin) : OptionalInt.empty();
    }

    /** Moves the cursor as Enter does: to the next row, in the column where the Tabs began. */
    void enter(int direction) {
        select(new CellPosition(cursor().row() + direction, tabOrigin.orElse(cursor().column())));
    }

    void reveal(CellPosition cell) {
        if (isEmpty()) {
            return;
        }
        int top = Math.min(cell.row(), Math.max(geometry.topRow(), cell.row() - pageRows() + 1));
        int x = geometry.scrolledX();
        if (cell.column() > 0) {
            x = Math.max(x, geometry.offset(cell.column() + 1) - canvas.getClientArea().width);
            x = Math.min(x, geometry.offset(cell.column()) - geometry.width(0));
        }
        scrollTo(top, x);
    }

    int pageRows() {
        return geometry.rowsIn(canvas.getClientArea().height);
    }

    GridGeometry geometry() {
        return geometry;
    }

    void resizeColumn(int column, int width) {
        geometry.setWidth(column, width);
        refresh(selection);
    }

    void fitColumn(int column) {
        GC gc = new GC(canvas);
        try {
            resizeColumn(column, fittingWidth(gc, column));
        } finally {
            gc.dispose();
        }
    }

    Optional<Pixels> thumbnail(Ref resource) {
        return thumbnails.isReady(project, resource)
                ? ResourceThumbnails.compact(project, resource, 0)
                : Optional.empty();
    }

    /** Whether a cell has a button that lists its choices while the cursor is on it. */
    static boolean hasButton(GridContent content, CellPosition cell) {
        GridColumn.Style style = content.columns().get(cell.column()).style();
        return style == GridColumn.Style.CHOICE || style == GridColumn.Style.RESOURCE;
    }

    private void scrollTo(int row, int x) {
        int rows = content.rowCount();
        int width = geometry.offset(content.columns().size());
        int room = Math.max(1, canvas.getClientArea().width);
        geometry.scrollTo(Math.max(0, Math.min(row, rows - pageRows())), Math.max(0, Math.min(x, width - room)));
        canvas.getVerticalBar().setValues(geometry.topRow(), 0, Math.max(1, rows), pageRows(), 1, pageRows());
        canvas.getHorizontalBar()
                .setValues(geometry.scrolledX(), 0, Math.max(1, width), room, geometry.rowHeight(), room / 2 + 1);
        changed();
    }

    private void changed() {
        canvas.redraw();
        listeners.forEach(Runnable::run);
    }

    private CellPosition nearest(CellPosition cell) {
        return new CellPosition(
                Math.max(0, Math.min(cell.row(), content.rowCount() - 1)),
                Math.max(0, Math.min(cell.column(), content.columns().size() - 1)));
    }

    private int fittingWidth(GC gc, int index) {
        GridColumn column = content.columns().get(index);
        int first = Math.min(geometry.topRow(), content.rowCount());
        int cells = IntStream.range(first, Math.min(content.rowCount(), first + MEASURED_ROWS))
                .map(row -> CellPainter.widthOf(gc, content.cell(new CellPosition(row, index))))
                .reduce(0, Math::max);
        gc.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
        Point title = gc.stringExtent(column.title());
        gc.setFont(canvas.getFont());
        int least =
                switch (column.style()) {
                    case NUMBER, TICK -> 0;
                    case CHOICE -> NARROWEST_TEXT * 3 / 4;
                    case TEXT, RESOURCE -> NARROWEST_TEXT;
                };
        return Math.max(
                Math.max(least, Math.min(WIDEST_FIT, cells)), title.x + 2 * GridGeometry.PADDING + GridGeometry.BUTTON);
    }
}
