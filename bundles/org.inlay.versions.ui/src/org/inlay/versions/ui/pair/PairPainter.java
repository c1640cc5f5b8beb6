package org.inlay.versions.ui.pair;

import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.TextLayout;
import org.inlay.graphics.Pixels;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.widgets.PixelImages;
import org.inlay.ui.widgets.ThemePalette;

/** Paints the pieces of a comparison, for one repaint. */
record PairPainter(GC gc, ThemePalette palette, PairViewport viewport) {

    private static final int GAP = 8;
    private static final int HANDLE = 9;

    /** Paints a picture on its checkerboard. */
    void picture(Pixels pixels, Rectangle pane) {
        Rectangle whole = new Rectangle(0, 0, pixels.width(), pixels.height());
        Rectangle seen = whole.intersection(viewport.visibleArt());
        if (seen.isEmpty()) {
            return;
        }
        Pixels reduced = PixelImages.reduced(pixels, (int) (1 / viewport.zoom()));
        int factor = pixels.width() / reduced.width();
        Rectangle part = new Rectangle(
                        seen.x / factor, seen.y / factor, seen.width / factor + 1, seen.height / factor + 1)
                .intersection(new Rectangle(0, 0, reduced.width(), reduced.height()));
        if (part.isEmpty()) {
            return;
        }
        Rectangle target = viewport.onScreen(
                new Rectangle(part.x * factor, part.y * factor, part.width * factor, part.height * factor), pane);
        Pixels drawn = seen.equals(whole) ? reduced : reduced.crop(part.x, part.y, part.width, part.height);

        PixelImages.drawChecker(gc, target.intersection(pane), palette);
        gc.setInterpolation(viewport.zoom() >= 1 ? SWT.NONE : SWT.HIGH);
        gc.drawImage(
                PixelImages.image(drawn),
                0,
                0,
                part.width,
                part.height,
                target.x,
                target.y,
                target.width,
                target.height);
    }

    /** Lays a picture over what the pane shows, backdrop and all, so that what it lacks fades out as it fades in. */
    void fadeTo(Optional<Pixels> picture, Rectangle pane, int alpha) {
        Image layer = new Image(gc.getDevice(), pane.width, pane.height);
        GC onLayer = new GC(layer);
        Rectangle whole = new Rectangle(0, 0, pane.width, pane.height);
        onLayer.setBackground(palette.backdrop());
        onLayer.fillRectangle(whole);
        picture.ifPresent(pixels -> new PairPainter(onLayer, palette, viewport).picture(pixels, whole));
        onLayer.dispose();
        gc.setAlpha(alpha);
        gc.drawImage(layer, pane.x, pane.y);
        gc.setAlpha(CanvasGraphics.OPAQUE);
        layer.dispose();
    }

    /** Draws the edges of the marks, in two colours so that they show on any art. */
    void marks(List<Rectangle> edges, Rectangle pane) {
        List<Rectangle> lines = edges.stream()
                .map(edge -> viewport.onScreen(edge, pane))
                .filter(pane::intersects)
                .toList();
        gc.setBackground(gc.getDevice().getSystemColor(SWT.COLOR_MAGENTA));
        lines.forEach(line -> gc.fillRectangle(line.x - 1, line.y - 1, line.width + 2, line.height + 2));
        gc.setBackground(gc.getDevice().getSystemColor(SWT.COLOR_WHITE));
        lines.forEach(gc::fillRectangle);
    }

    /** Writes lines of text in the middle of an area. */
    void message(String text, Rectangle area) {
        TextLayout layout = new TextLayout(gc.getDevice());
        layout.setFont(gc.getFont());
        layout.setText(text);
        layout.setAlignment(SWT.CENTER);
        layout.setWidth(Math.max(1, area.width - 2 * GAP));
        gc.setForeground(palette.faintInk());
        layout.draw(gc, area.x + GAP, area.y + (area.height - layout.getBounds().height) / 2);
        layout.dispose();
    }

    void caption(String caption, Rectangle area) {
        String text = TextFit.cut(gc, caption, area.width - 2 * GAP);
        gc.setBackground(palette.band());
        gc.fillRectangle(area);
        Point size = gc.stringExtent(text);
        gc.setForeground(palette.ink());
        gc.drawString(
                text, area.x + Math.max(GAP, (area.width - size.x) / 2), area.y + (area.height - size.y) / 2, true);
    }

    /** Paints the divider of a swipe, with a handle to drag. */
    void divider(int x, Rectangle pane) {
        int y = pane.y + pane.height - 3 * HANDLE;
        gc.setBackground(palette.accent());
        gc.fillRectangle(x - 1, pane.y, 2, pane.height);
        gc.setAntialias(SWT.ON);
        gc.fillOval(x - HANDLE, y - HANDLE, 2 * HANDLE, 2 * HANDLE);
        gc.setBackground(palette.band());
        gc.fillPolygon(new int[] {x - 7, y, x - 2, y - 4, x - 2, y + 4});
        gc.fillPolygon(new int[] {x + 7, y, x + 2, y - 4, x + 2, y + 4});
    }
}
