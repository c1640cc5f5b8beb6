package org.inlay.ui.canvas;

import org.eclipse.draw2d.FigureUtilities;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.inlay.graphics.Pixels;
import org.inlay.ui.widgets.PixelImages;
import org.inlay.ui.widgets.ThemePalette;

/** Drawing methods for edit parts: art at the canvas's zoom with crisp pixels, and marks in the theme's colours. */
public record CanvasGraphics(Graphics graphics, ThemePalette palette, double zoom) {
    /** The alpha that hides what lies below. */
    public static final int OPAQUE = 255;

    private static final int CROSS_ARM = 6;

    /** The area that needs painting. */
    public Rectangle clip() {
        return graphics.getClip(new Rectangle());
    }

    /** Fills an area. The alpha runs from 0 to {@link #OPAQUE}. */
    public void fill(Rectangle area, Color colour, int alpha) {
        graphics.setAlpha(alpha);
        graphics.setBackgroundColor(colour);
        graphics.fillRectangle(area);
        graphics.setAlpha(OPAQUE);
    }

    /** Draws a border just inside the area. */
    public void drawOutline(Rectangle area, Color colour, int width, int alpha) {
        fill(new Rectangle(area.x, area.y, area.width, width), colour, alpha);
        fill(new Rectangle(area.x, area.bottom() - width, area.width, width), colour, alpha);
        fill(new Rectangle(area.x, area.y + width, width, area.height - 2 * width), colour, alpha);
        fill(new Rectangle(area.right() - width, area.y + width, width, area.height - 2 * width), colour, alpha);
    }

    /** Marks an area as selected. */
    public void drawSelection(Rectangle area) {
        fill(area, palette.accent(), 18);
        drawOutline(area, palette.accent(), 2, OPAQUE);
    }

    /** Fills an area with the checkerboard that stands for transparency. */
    public void drawChecker(Rectangle area) {
        Pixels tile = PixelImages.checker(palette, Math.max(area.width, area.height));
        Rectangle due = clip().intersect(area);
        int size = tile.width();
        for (int y = due.y - (due.y - area.y) % size; y < due.bottom(); y += size) {
            for (int x = due.x - (due.x - area.x) % size; x < due.right(); x += size) {
                Rectangle part = new Rectangle(x, y, size, size).intersect(area);
                graphics.drawImage(
                        PixelImages.image(tile), 0, 0, part.width, part.height, x, y, part.width, part.height);
            }
        }
    }

    /**
     * Draws art, zoomed, with its top left at a point. Below a zoom of 1 its size is rounded up, so that tiles leave no
     * gaps.
     */
    public void drawArt(Pixels pixels, Point at, int alpha) {
        Rectangle whole = new Rectangle(
                at.x, at.y, (int) Math.ceil(pixels.width() * zoom), (int) Math.ceil(pixels.height() * zoom));
        Rectangle due = clip().intersect(whole).translate(-at.x, -at.y);
        if (due.isEmpty()) {
            return;
        }
        graphics.setInterpolation(SWT.NONE);
        graphics.setAlpha(alpha);
        if (zoom < 1) {
            Pixels small = PixelImages.reduced(pixels, (int) (1 / zoom));
            graphics.drawImage(PixelImages.image(small), new Rectangle(0, 0, small.width(), small.height()), whole);
        } else {
            drawEnlarged(pixels, at, due);
        }
        graphics.setAlpha(OPAQUE);
    }

    /** Converts a length in pixels of art to pixels of the canvas, rounded down. */
    public int scaled(double artPixels) {
        return (int) Math.floor(artPixels * zoom);
    }

    /** Draws text, left-aligned and vertically centred in an area. */
    public void drawText(String text, Rectangle area, Color colour) {
        graphics.setForegroundColor(colour);
        graphics.drawString(
                text, area.x, area.y + (area.height - graphics.getFontMetrics().getHeight()) / 2);
    }

    /** Draws left-aligned text, shortened to fit the area. */
    public void drawLabel(String text, Rectangle area, Color colour) {
        drawText(PixelImages.shorten(this::widthOf, text, area.width), area, colour);
    }

    /** Draws art centred in a box and as large as fits, whatever the canvas's zoom. */
    public void drawThumbnail(Pixels pixels, Rectangle box) {
        org.eclipse.swt.graphics.Rectangle target =
                PixelImages.fit(pixels, new org.eclipse.swt.graphics.Rectangle(box.x, box.y, box.width, box.height));
        graphics.setInterpolation(target.width >= pixels.width() ? SWT.NONE : SWT.HIGH);
        graphics.drawImage(
                PixelImages.image(pixels),
                0,
                0,
                pixels.width(),
                pixels.height(),
                target.x,
                target.y,
                target.width,
                target.height);
    }

    /** Draws centred text, shortened to fit the area. */
    public void drawCaption(String text, Rectangle area, Color colour) {
        String shown = PixelImages.shorten(this::widthOf, text, area.width);
        drawText(shown, area.getTranslated((area.width - widthOf(shown)) / 2, 0), colour);
    }

    /** Draws an outlined cross, which is visible on any art. */
    public void drawCross(Point at, Color colour) {
        for (int edge = 1; edge >= 0; edge--) {
            Color ink = edge == 1 ? palette.backdrop() : colour;
            fill(new Rectangle(at.x - CROSS_ARM, at.y - 1, 2 * CROSS_ARM, 2).expand(edge, edge), ink, OPAQUE);
            fill(new Rectangle(at.x - 1, at.y - CROSS_ARM, 2, 2 * CROSS_ARM).expand(edge, edge), ink, OPAQUE);
        }
    }

    private int widthOf(String text) {
        return FigureUtilities.getStringExtents(text, graphics.getFont()).width;
    }

    /** Sends only the pixels that need painting to the screen. {@code due} is relative to {@code at}. */
    private void drawEnlarged(Pixels pixels, Point at, Rectangle due) {
        int times = (int) zoom;
        int left = due.x / times;
        int top = due.y / times;
        int width = (due.right() + times - 1) / times - left;
        int height = (due.bottom() + times - 1) / times - top;
        graphics.drawImage(
                PixelImages.image(pixels),
                left,
                top,
                width,
                height,
                at.x + left * times,
                at.y + top * times,
                width * times,
                height * times);
    }
}
