package org.inlay.sprites.ui.wizards;

import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Grid;
import org.inlay.sprites.values.Size;
import org.inlay.ui.widgets.Palette;
import org.inlay.ui.widgets.Pictures;

/** An image, fitted to the pane, under the grid that a cell size would give it. */
final class GridPreview extends Canvas {
    private static final int MARGIN = 10;
    private static final int VEIL_ALPHA = 170;

    private Optional<Pixels> image = Optional.empty();
    private Size cell;

    GridPreview(Composite parent) {
        super(parent, SWT.DOUBLE_BUFFERED);
        addPaintListener(event -> paint(event.gc));
    }

    void show(Optional<Pixels> pixels, Size cellSize) {
        image = pixels;
        cell = cellSize;
        redraw();
    }

    private void paint(GC gc) {
        Palette palette = Palette.of(this);
        Rectangle area = getClientArea();
        Pictures.drawChecker(gc, area, palette);
        image.ifPresent(pixels -> {
            Rectangle shown = Pictures.drawFitted(
                    gc, pixels, new Rectangle(MARGIN, MARGIN, area.width - 2 * MARGIN, area.height - 2 * MARGIN));
            Grid grid = Grid.of(pixels, cell);
            IntUnaryOperator x =
                    column -> shown.x + (int) ((long) column * cell.width() * shown.width / pixels.width());
            IntUnaryOperator y = row -> shown.y + (int) ((long) row * cell.height() * shown.height / pixels.height());
            int right = x.applyAsInt(grid.columns());
            int bottom = y.applyAsInt(grid.rows());
            gc.setForeground(palette.accent());
            IntStream.rangeClosed(0, grid.columns()).map(x).forEach(at -> gc.drawLine(at, shown.y, at, bottom));
            IntStream.rangeClosed(0, grid.rows()).map(y).forEach(at -> gc.drawLine(shown.x, at, right, at));
            gc.setAlpha(VEIL_ALPHA);
            gc.setBackground(palette.alert());
            gc.fillRectangle(right, shown.y, shown.x + shown.width - right, shown.height);
            gc.fillRectangle(shown.x, bottom, right - shown.x, shown.y + shown.height - bottom);
        });
    }
}
