package org.inlay.bake.ui;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.values.Pivot;
import org.inlay.ui.widgets.PixelImages;
import org.inlay.ui.widgets.ThemePalette;

/** Shows frames side by side on a ground, each with a caption and its pivot. */
final class FrameRow extends Canvas {
    private static final int GAP = 4;
    private static final int LARGEST_ZOOM = 32;

    /** A ground that shrank with a huge frame would take thousands of strokes. */
    private static final double LEAST_GROUND_ZOOM = 0.5;

    private Map<String, Pixels> frames = Map.of();
    private Pivot pivot = new Pivot(0, 0);
    private int marked = -1;
    private Optional<Pixels> ground = Optional.empty();
    private OptionalInt fixedZoom = OptionalInt.empty();
    private Point shift = new Point(0, 0);

    /** @param chosen receives the index of a frame that is clicked */
    FrameRow(Composite parent, IntConsumer chosen) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
        addPaintListener(event -> paint(event.gc));
        addListener(SWT.MouseDown, event -> chosen.accept(event.x * frames.size() / getSize().x));
    }

    /** @param captioned the frames by caption, in display order */
    void show(Map<String, Pixels> captioned, Pivot foot, int chosen) {
        frames = captioned;
        pivot = foot;
        marked = chosen;
        redraw();
    }

    /** @param tile repeats beneath the frames; empty for the checkerboard */
    void setGround(Optional<Pixels> tile) {
        ground = tile;
        redraw();
    }

    /** Zooms by whole steps. */
    void stepZoom(int steps) {
        double now = frames.values().stream().findFirst().map(this::zoomOf).orElse(1.0);
        if (now >= 1 || steps > 0) {
            fixedZoom = OptionalInt.of(Math.max(1, Math.min(LARGEST_ZOOM, (int) now + steps)));
            redraw();
        }
    }

    /** Uses the largest whole zoom that fits. A frame that does not fit at all is shrunk. */
    void zoomToFit() {
        fixedZoom = OptionalInt.empty();
        shift = new Point(0, 0);
        redraw();
    }

    /** Moves a frame that is larger than its room. */
    void pan(int across, int down) {
        shift = new Point(shift.x + across, shift.y + down);
        redraw();
    }

    private Rectangle cellOf(int index) {
        int line = 2 * getFont().getFontData()[0].getHeight();
        int left = index * getSize().x / frames.size();
        return new Rectangle(left, 0, (index + 1) * getSize().x / frames.size() - left, getSize().y - line - GAP);
    }

    private double zoomOf(Pixels picture) {
        return fixedZoom.isPresent()
                ? fixedZoom.getAsInt()
                : PixelImages.fit(picture, cellOf(0)).width / (double) picture.width();
    }

    private void paint(GC gc) {
        ThemePalette palette = ThemePalette.of(this);
        gc.setBackground(palette.backdrop());
        gc.fillRectangle(getClientArea());
        int index = 0;
        for (Map.Entry<String, Pixels> frame : frames.entrySet()) {
            Rectangle cell = cellOf(index);
            double zoom = zoomOf(frame.getValue());
            gc.setClipping(cell);
            Rectangle place = drawFrame(gc, frame.getValue(), cell, zoom);
            gc.setForeground(palette.accent());
            int x = place.x + (int) (pivot.x() * zoom);
            int y = place.y + (int) (pivot.y() * zoom);
            gc.drawLine(x - 2, y, x + 2, y);
            gc.drawLine(x, y - 2, x, y + 2);
            gc.setClipping((Rectangle) null);
            if (index == marked) {
                gc.drawRectangle(cell.x, cell.y, cell.width - 1, getSize().y - 1);
            }
            String caption = frame.getKey() + (marked < 0 ? ", " + Math.round(zoom * 100) + "%" : "");
            gc.setForeground(index++ == marked ? palette.accent() : palette.ink());
            gc.drawText(caption, cell.x + (cell.width - gc.textExtent(caption).x) / 2, cell.height + GAP / 2, true);
        }
    }

    private Rectangle drawFrame(GC gc, Pixels picture, Rectangle cell, double zoom) {
        int width = Math.max(1, (int) Math.round(picture.width() * zoom));
        int height = Math.max(1, (int) Math.round(picture.height() * zoom));
        shift = new Point(within(shift.x, width - cell.width), within(shift.y, height - cell.height));
        Rectangle place = new Rectangle(
                cell.x + (cell.width - width) / 2 + shift.x, (cell.height - height) / 2 + shift.y, width, height);
        ground.ifPresentOrElse(
                tile -> drawGround(gc, tile, cell, place, Math.max(LEAST_GROUND_ZOOM, zoom)),
                () -> PixelImages.drawChecker(gc, place.intersection(cell), ThemePalette.of(this)));
        PixelImages.drawFitted(gc, picture, place);
        return place;
    }

    private static int within(int shift, int excess) {
        int most = Math.max(0, excess + 1) / 2;
        return Math.max(-most, Math.min(most, shift));
    }

    /** The ground's pixels are as large as the frame's, and line up with them. */
    private static void drawGround(GC gc, Pixels tile, Rectangle cell, Rectangle place, double zoom) {
        int width = Math.max(1, (int) (tile.width() * zoom));
        int height = Math.max(1, (int) (tile.height() * zoom));
        Image image = PixelImages.image(tile);
        gc.setInterpolation(zoom >= 1 ? SWT.NONE : SWT.LOW);
        for (int y = -Math.floorMod(-place.y, height); y < cell.height; y += height) {
            for (int x = cell.x - Math.floorMod(cell.x - place.x, width); x < cell.x + cell.width; x += width) {
                gc.drawImage(image, 0, 0, tile.width(), tile.height(), x, y, width, height);
            }
        }
    }
}
