package org.inlay.sprites.ui.wizards;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Grid;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.widgets.PixelImages;
import org.inlay.ui.widgets.ThemePalette;

/** An image, fitted to the pane, under the grid that a cell size would give it. */
public final class GridPreview extends Canvas {
    private static final int MARGIN = 10;
    private static final int LEFTOVER_ALPHA = 170;
    private static final int TINT_ALPHA = 70;

    private Optional<Pixels> image = Optional.empty();
    private Size cell;
    private Optional<Cell> chosen = Optional.empty();
    private Collection<Cell> tinted = List.of();

    public GridPreview(Composite parent) {
        super(parent, SWT.DOUBLE_BUFFERED);
        addPaintListener(event -> image.ifPresentOrElse(
                pixels -> paint(event.gc, pixels),
                () -> PixelImages.drawChecker(event.gc, getClientArea(), ThemePalette.of(this))));
    }

    /** Says how a cell size cuts an image, and what the user should look for in the preview. */
    public static String describe(Pixels image, Size cell) {
        Grid grid = Grid.of(image, cell);
        boolean isExact = image.width() % cell.width() == 0 && image.height() % cell.height() == 0;
        return Wording.count(grid.columns(), "column") + " and " + Wording.count(grid.rows(), "row") + ": "
                + Wording.count(grid.size(), "sprite") + ". "
                + (isExact ? "Check that the grid runs between the pictures." : "The shaded pixels are left over.");
    }

    /** Outlines one cell, and tints others. */
    public void mark(Optional<Cell> framed, Collection<Cell> others) {
        chosen = framed;
        tinted = others;
        redraw();
    }

    public Optional<Cell> marked() {
        return chosen;
    }

    public void onClick(Consumer<Cell> listener) {
        addListener(
                SWT.MouseDown,
                event -> image.ifPresent(pixels -> {
                    Rectangle shown = PixelImages.fit(pixels, imageArea());
                    Cell hit = new Cell(
                            (int) ((long) (event.y - shown.y) * pixels.height() / shown.height / cell.height()),
                            (int) ((long) (event.x - shown.x) * pixels.width() / shown.width / cell.width()));
                    if (shown.contains(event.x, event.y)
                            && Grid.of(pixels, cell).contains(hit)) {
                        listener.accept(hit);
                    }
                }));
    }

    public void show(Optional<Pixels> pixels, Size cellSize) {
        image = pixels;
        cell = cellSize;
        redraw();
    }

    private Rectangle imageArea() {
        return new Rectangle(MARGIN, MARGIN, getClientArea().width - 2 * MARGIN, getClientArea().height - 2 * MARGIN);
    }

    private void paint(GC gc, Pixels pixels) {
        ThemePalette palette = ThemePalette.of(this);
        PixelImages.drawChecker(gc, getClientArea(), palette);
        Rectangle shown = PixelImages.drawFitted(gc, pixels, imageArea());
        Grid grid = Grid.of(pixels, cell);
        IntUnaryOperator x = column -> shown.x + (int) ((long) column * cell.width() * shown.width / pixels.width());
        IntUnaryOperator y = row -> shown.y + (int) ((long) row * cell.height() * shown.height / pixels.height());
        Function<Cell, Rectangle> areaOf = at -> new Rectangle(
                x.applyAsInt(at.column()),
                y.applyAsInt(at.row()),
                x.applyAsInt(at.column() + 1) - x.applyAsInt(at.column()),
                y.applyAsInt(at.row() + 1) - y.applyAsInt(at.row()));
        int right = x.applyAsInt(grid.columns());
        int bottom = y.applyAsInt(grid.rows());
        gc.setForeground(palette.accent());
        IntStream.rangeClosed(0, grid.columns()).map(x).forEach(at -> gc.drawLine(at, shown.y, at, bottom));
        IntStream.rangeClosed(0, grid.rows()).map(y).forEach(at -> gc.drawLine(shown.x, at, right, at));
        gc.setAlpha(TINT_ALPHA);
        gc.setBackground(palette.accent());
        tinted.stream().map(areaOf).forEach(gc::fillRectangle);
        gc.setAlpha(LEFTOVER_ALPHA);
        gc.setBackground(palette.alert());
        gc.fillRectangle(right, shown.y, shown.x + shown.width - right, shown.height);
        gc.fillRectangle(shown.x, bottom, right - shown.x, shown.y + shown.height - bottom);
        gc.setAlpha(CanvasGraphics.OPAQUE);
        gc.setForeground(palette.alert());
        gc.setLineWidth(3);
        chosen.map(areaOf).ifPresent(gc::drawRectangle);
    }
}
