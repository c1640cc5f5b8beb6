package org.inlay.ui.widgets;

import java.util.OptionalInt;
import java.util.function.IntFunction;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.inlay.graphics.Pixels;

/** A pane that shows one picture on the checkerboard, or loops through several. */
public final class PreviewCanvas extends Canvas {
    private static final int MARGIN = 8;

    private IntFunction<Pixels> frames = index -> null;
    private int count;
    private long frameMicros;
    private int shown;

    /**
     * Creates a pane with no picture.
     *
     * @param emptyText shown while there is no picture
     */
    public PreviewCanvas(Composite parent, String emptyText) {
        super(parent, SWT.DOUBLE_BUFFERED);
        addPaintListener(event -> paint(event.gc, emptyText));
        AnimationClock.subscribe(this, () -> {
            if (current() != shown) {
                redraw();
            }
            return isAnimated();
        });
    }

    /**
     * Shows some frames, whose pictures are asked for as they are painted.
     *
     * @param micros how long each frame shows; 0 to stand still on the first
     */
    public void show(int frameCount, IntFunction<Pixels> pictures, long micros) {
        count = frameCount;
        frames = pictures;
        frameMicros = micros;
        redraw();
    }

    /** The index of the frame that was last painted. */
    public int shown() {
        return shown;
    }

    private boolean isAnimated() {
        return count > 1 && frameMicros > 0;
    }

    private int current() {
        return isAnimated() ? (int) (AnimationClock.micros() / frameMicros % count) : 0;
    }

    private void paint(GC gc, String emptyText) {
        Rectangle area = getClientArea();
        ThemePalette palette = ThemePalette.of(this);
        shown = current();
        if (count == 0) {
            gc.setBackground(palette.backdrop());
            gc.fillRectangle(area);
            gc.setForeground(palette.faintInk());
            Point size = gc.textExtent(emptyText);
            gc.drawText(emptyText, (area.width - size.x) / 2, (area.height - size.y) / 2, true);
            return;
        }
        PixelImages.drawChecker(gc, area, palette);
        PixelImages.drawFitted(gc, frames.apply(shown), pictureArea());
        if (isAnimated()) {
            AnimationClock.wake();
        }
    }

    /** Returns the pixel of the picture that lies under a point of the pane, if any does. */
    public OptionalInt pixelAt(int x, int y) {
        if (count == 0) {
            return OptionalInt.empty();
        }
        Pixels picture = frames.apply(shown);
        Rectangle box = PixelImages.fit(picture, pictureArea());
        return box.contains(x, y)
                ? OptionalInt.of(picture.argb(
                        (x - box.x) * picture.width() / box.width, (y - box.y) * picture.height() / box.height))
                : OptionalInt.empty();
    }

    private Rectangle pictureArea() {
        Rectangle area = getClientArea();
        return new Rectangle(MARGIN, MARGIN, area.width - 2 * MARGIN, area.height - 2 * MARGIN);
    }
}
