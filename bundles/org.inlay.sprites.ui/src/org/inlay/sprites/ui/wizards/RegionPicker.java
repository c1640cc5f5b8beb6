package org.inlay.sprites.ui.wizards;

import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Grid;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Size;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.widgets.PixelImages;
import org.inlay.ui.widgets.ThemePalette;

/**
 * An image, fitted to the pane, on which the user drags a region of whole cells. The arrow keys move the region, and
 * with Shift they resize it.
 */
final class RegionPicker extends Canvas {
    private static final int MARGIN = 4;
    private static final int SHADE_ALPHA = 110;

    private final Runnable changed;
    private Optional<Pixels> image = Optional.empty();
    private Size cell;
    private Optional<PixelArea> region = Optional.empty();
    private Optional<Cell> pressed = Optional.empty();

    RegionPicker(Composite parent, Runnable changed) {
        super(parent, SWT.DOUBLE_BUFFERED);
        this.changed = changed;
        setToolTipText("Drag over the cells of one terrain. A click moves the region.");
        addPaintListener(event -> {
            PixelImages.drawChecker(event.gc, getClientArea(), ThemePalette.of(this));
            image.ifPresent(pixels -> paint(event.gc, pixels));
        });
        addListener(SWT.MouseDown, event -> {
            pressed = event.button == 1 ? cellAt(event) : Optional.empty();
            pressed.ifPresent(
                    corner -> select(corner, region.map(this::extentOf).orElse(new Cell(1, 1))));
        });
        addListener(
                SWT.MouseMove,
                event -> pressed.ifPresent(from -> cellAt(event)
                        .filter(to -> !to.equals(from))
                        .ifPresent(to -> select(
                                new Cell(Math.min(from.row(), to.row()), Math.min(from.column(), to.column())),
                                new Cell(
                                        Math.abs(to.row() - from.row()) + 1,
                                        Math.abs(to.column() - from.column()) + 1)))));
        addListener(SWT.MouseUp, event -> pressed = Optional.empty());
        addListener(SWT.KeyDown, this::keyPressed);
        addListener(
                SWT.Traverse,
                event -> event.doit =
                        event.detail != SWT.TRAVERSE_ARROW_NEXT && event.detail != SWT.TRAVERSE_ARROW_PREVIOUS);
    }

    void show(Optional<Pixels> pixels, Size cellSize, Optional<PixelArea> area) {
        image = pixels;
        cell = cellSize;
        region = area;
        redraw();
    }

    /** Empty while the whole image is meant. */
    Optional<PixelArea> region() {
        return region;
    }

    private Optional<Grid> grid() {
        return image.map(pixels -> Grid.of(pixels, cell)).filter(grid -> grid.size() > 0);
    }

    /** Returns the cell nearest to the pointer. */
    private Optional<Cell> cellAt(Event event) {
        return grid().map(grid -> {
            Pixels pixels = image.orElseThrow();
            Rectangle shown = PixelImages.fit(pixels, imageArea());
            return new Cell(
                    clamp(
                            (long) (event.y - shown.y) * pixels.height() / Math.max(1, shown.height) / cell.height(),
                            0,
                            grid.rows() - 1),
                    clamp(
                            (long) (event.x - shown.x) * pixels.width() / Math.max(1, shown.width) / cell.width(),
                            0,
                            grid.columns() - 1));
        });
    }

    private Cell extentOf(PixelArea area) {
        return new Cell(area.height() / cell.height(), area.width() / cell.width());
    }

    private void keyPressed(Event event) {
        Cell step =
                switch (event.keyCode) {
                    case SWT.ARROW_LEFT -> new Cell(0, -1);
                    case SWT.ARROW_RIGHT -> new Cell(0, 1);
                    case SWT.ARROW_UP -> new Cell(-1, 0);
                    case SWT.ARROW_DOWN -> new Cell(1, 0);
                    default -> null;
                };
        if (step != null && grid().isPresent()) {
            PixelArea area = region.orElse(new PixelArea(0, 0, cell.width(), cell.height()));
            Cell corner = new Cell(area.y() / cell.height(), area.x() / cell.width());
            boolean resizes = (event.stateMask & SWT.SHIFT) != 0;
            select(
                    resizes ? corner : corner.plus(step),
                    resizes ? extentOf(area).plus(step) : extentOf(area));
        }
    }

    /** Sets the region, moved and shrunk as far as is needed to keep it within the image. */
    private void select(Cell corner, Cell extent) {
        Grid grid = grid().orElseThrow();
        int rows = clamp(extent.row(), 1, grid.rows());
        int columns = clamp(extent.column(), 1, grid.columns());
        Optional<PixelArea> area = Optional.of(new PixelArea(
                clamp(corner.column(), 0, grid.columns() - columns) * cell.width(),
                clamp(corner.row(), 0, grid.rows() - rows) * cell.height(),
                columns * cell.width(),
                rows * cell.height()));
        if (!area.equals(region)) {
            region = area;
            redraw();
            changed.run();
        }
    }

    private static int clamp(long value, int least, int most) {
        return (int) Math.max(least, Math.min(most, value));
    }

    private Rectangle imageArea() {
        return new Rectangle(MARGIN, MARGIN, getClientArea().width - 2 * MARGIN, getClientArea().height - 2 * MARGIN);
    }

    private void paint(GC gc, Pixels pixels) {
        Rectangle shown = PixelImages.drawFitted(gc, pixels, imageArea());
        double scale = (double) shown.width / pixels.width();
        region.ifPresent(area -> {
            Rectangle box = new Rectangle(
                    shown.x + (int) (area.x() * scale),
                    shown.y + (int) (area.y() * scale),
                    (int) (area.width() * scale),
                    (int) (area.height() * scale));
            gc.setAlpha(SHADE_ALPHA);
            gc.setBackground(ThemePalette.of(this).backdrop());
            gc.fillRectangle(shown.x, shown.y, shown.width, box.y - shown.y);
            gc.fillRectangle(shown.x, box.y + box.height, shown.width, shown.y + shown.height - box.y - box.height);
            gc.fillRectangle(shown.x, box.y, box.x - shown.x, box.height);
            gc.fillRectangle(box.x + box.width, box.y, shown.x + shown.width - box.x - box.width, box.height);
            gc.setAlpha(CanvasGraphics.OPAQUE);
            gc.setForeground(ThemePalette.of(this).accent());
            gc.setLineWidth(2);
            gc.drawRectangle(box);
        });
    }
}
