package org.inlay.tables.ui.grid;

import static org.inlay.tables.ui.grid.GridGeometry.BUTTON;
import static org.inlay.tables.ui.grid.GridGeometry.PADDING;
import static org.inlay.tables.ui.grid.GridGeometry.PICTURE;

import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.inlay.core.Ref;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.ui.widgets.PixelImages;
import org.inlay.ui.widgets.ThemePalette;

/** Draws the content of single cells, for one paint of a control. */
final class CellPainter {
    static final int TICK = 14;

    private static final int ICON = 16;
    /** No column shows more, and measuring a long text is slow. */
    private static final int LONGEST_TEXT = 200;

    private final GC gc;
    private final ThemePalette palette;
    private final Function<Ref, Optional<Pixels>> thumbnails;

    CellPainter(GC gc, ThemePalette palette, Function<Ref, Optional<Pixels>> thumbnails) {
        this.gc = gc;
        this.palette = palette;
        this.thumbnails = thumbnails;
    }

    /** The width that shows a whole cell. */
    static int widthOf(GC gc, GridCell cell) {
        return gc.stringExtent(oneLine(cell.text() + cell.note())).x
                + 3 * PADDING
                + BUTTON
                + (cell.picture().isPresent() ? PICTURE + PADDING : 0);
    }

    void paint(GridCell cell, GridColumn.Style style, Rectangle bounds) {
        int left = bounds.x + PADDING;
        int right = bounds.x + bounds.width - PADDING;
        int middle = bounds.y + (bounds.height - 1) / 2;
        if (cell.mark().isPresent()) {
            right -= ICON;
            gc.drawImage(cell.mark().get(), right + 2, middle - ICON / 2);
        }
        Optional<Pixels> picture = cell.picture().flatMap(thumbnails);
        if (picture.isPresent()) {
            Rectangle box = new Rectangle(left, middle - PICTURE / 2, PICTURE, PICTURE);
            PixelImages.drawChecker(gc, box, palette);
            PixelImages.drawFitted(gc, picture.get(), box);
        }
        left += cell.picture().isPresent() ? PICTURE + PADDING : 0;
        Color ink = cell.isDimmed() ? palette.faintInk() : palette.ink();
        int used;
        if (style == GridColumn.Style.TICK && !cell.text().isEmpty()) {
            paintTick(left, middle, Boolean.parseBoolean(cell.text()), cell.isDimmed());
            used = TICK;
        } else {
            gc.setForeground(ink);
            used = text(cell.text(), left, right, middle, style == GridColumn.Style.NUMBER);
        }
        if (!cell.note().isEmpty()) {
            int gap = used == 0 ? 0 : used + PADDING;
            Font plain = gc.getFont();
            gc.setFont(JFaceResources.getFontRegistry().getItalic(JFaceResources.DEFAULT_FONT));
            gc.setForeground(palette.faintInk());
            if (style == GridColumn.Style.NUMBER) {
                text(cell.note(), left, right - gap, middle, false);
            } else {
                text(cell.note(), left + gap, right, middle, used > 0);
            }
            gc.setFont(plain);
        }
    }

    /** Draws a text between two positions, shortened if need be, and returns its width. */
    int text(String text, int left, int right, int middle, boolean isRightAligned) {
        if (text.isEmpty()) {
            return 0;
        }
        String shown = oneLine(text);
        Point size = gc.stringExtent(shown);
        for (int length = shown.length(); size.x > right - left; size = gc.stringExtent(shown)) {
            length = Math.min(length - 1, length * (right - left) / size.x);
            if (length <= 0) {
                return 0;
            }
            shown = shown.substring(0, Character.isLowSurrogate(shown.charAt(length)) ? length - 1 : length) + "…";
        }
        gc.drawString(shown, isRightAligned ? right - size.x : left, middle - size.y / 2, true);
        return size.x;
    }

    /** Draws a small triangle about a point. */
    void arrow(int x, int y, boolean pointsUp) {
        int tip = pointsUp ? -2 : 2;
        gc.setAntialias(SWT.ON);
        gc.setBackground(palette.ink());
        gc.fillPolygon(new int[] {x - 4, y - tip, x + 4, y - tip, x, y + tip + tip / 2});
        gc.setAntialias(SWT.OFF);
    }

    private void paintTick(int left, int middle, boolean isTicked, boolean isDimmed) {
        int top = middle - TICK / 2;
        gc.setAntialias(SWT.ON);
        gc.setForeground(isDimmed ? palette.line() : palette.faintInk());
        gc.drawRoundRectangle(left, top, TICK, TICK, 4, 4);
        if (isTicked) {
            gc.setForeground(isDimmed ? palette.faintInk() : palette.accent());
            gc.setLineWidth(2);
            gc.drawPolyline(new int[] {left + 3, top + 8, left + 6, top + 11, left + 12, top + 4});
            gc.setLineWidth(1);
        }
        gc.setAntialias(SWT.OFF);
    }

    private static String oneLine(String text) {
        return Wording.escapeControls(
                text.substring(0, Math.min(text.length(), LONGEST_TEXT)).replace('\n', '¶'));
    }
}
