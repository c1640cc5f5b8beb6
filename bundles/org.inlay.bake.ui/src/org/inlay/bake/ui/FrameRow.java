package org.inlay.bake.ui;

import java.util.Map;
import java.util.function.IntConsumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.values.Pivot;
import org.inlay.ui.widgets.PixelImages;
import org.inlay.ui.widgets.ThemePalette;

/** Shows frames side by side, each with a caption and its pivot. A click selects a frame. */
final class FrameRow extends Canvas {
    private static final int GAP = 4;

    private Map<String, Pixels> frames = Map.of();
    private Pivot pivot = new Pivot(0, 0);
    private int marked = -1;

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

    private void paint(GC gc) {
        ThemePalette palette = ThemePalette.of(this);
        Rectangle area = getClientArea();
        gc.setBackground(palette.backdrop());
        gc.fillRectangle(area);
        int line = gc.getFontMetrics().getHeight();
        int index = 0;
        for (Map.Entry<String, Pixels> frame : frames.entrySet()) {
            Pixels picture = frame.getValue();
            Rectangle box = new Rectangle(
                    index * area.width / frames.size() + GAP,
                    GAP,
                    area.width / frames.size() - 2 * GAP,
                    area.height - line - 3 * GAP);
            Rectangle place = PixelImages.fit(picture, box);
            PixelImages.drawChecker(gc, place, palette);
            PixelImages.drawFitted(gc, picture, box);
            gc.setForeground(palette.accent());
            int x = place.x + pivot.x() * place.width / picture.width();
            int y = place.y + pivot.y() * place.height / picture.height();
            gc.drawLine(x - 2, y, x + 2, y);
            gc.drawLine(x, y - 2, x, y + 2);
            if (index++ == marked) {
                gc.drawRectangle(place.x - 1, place.y - 1, place.width + 1, place.height + 1);
            }
            gc.setForeground(palette.ink());
            gc.drawText(
                    frame.getKey(),
                    box.x + (box.width - gc.textExtent(frame.getKey()).x) / 2,
                    place.y + place.height + GAP,
                    true);
        }
    }
}
