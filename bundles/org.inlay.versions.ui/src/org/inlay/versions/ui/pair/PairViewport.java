package org.inlay.versions.ui.pair;

import java.util.stream.DoubleStream;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/** The zoom and the scroll position that both pictures share. Until the user zooms, the pictures fit their pane. */
final class PairViewport {
    private static final double[] ZOOMS = {1 / 32., 1 / 16., 1 / 8., 1 / 4., 1 / 2., 1, 2, 3, 4, 6, 8, 12, 16, 24, 32};
    private static final int LARGEST_FIT = 12;
    private static final int MARGIN = 8;

    private Point art = new Point(1, 1);
    private Point pane = new Point(1, 1);
    private Point scroll = new Point(0, 0);
    private double zoom = 1;
    private boolean fits = true;

    /** Sets the size that holds both pictures, in pixels of art, and the size of one pane on screen. */
    void resize(Point artSize, Point paneSize) {
        art = artSize;
        pane = paneSize;
        if (fits) {
            fit();
        }
        scrollTo(scroll.x, scroll.y);
    }

    void fit() {
        double room = Math.min((pane.x - 2. * MARGIN) / art.x, (pane.y - 2. * MARGIN) / art.y);
        zoom = room >= 1 ? Math.min(LARGEST_FIT, Math.floor(room)) : Math.max(room, 1. / Math.max(art.x, art.y));
        fits = true;
        scroll = new Point(0, 0);
    }

    /** Zooms in or out by one step. The art under a point of the pane stays there. */
    void zoom(boolean in, Point anchor) {
        Point origin = origin();
        double x = (anchor.x - origin.x) / zoom;
        double y = (anchor.y - origin.y) / zoom;
        DoubleStream steps = DoubleStream.of(ZOOMS).filter(step -> in ? step > zoom : step < zoom);
        zoom = (in ? steps.min() : steps.max()).orElse(zoom);
        fits = false;
        scrollTo((int) (x * zoom) + MARGIN - anchor.x, (int) (y * zoom) + MARGIN - anchor.y);
    }

    void scrollTo(int x, int y) {
        Point extent = extent();
        scroll = new Point(Math.max(0, Math.min(x, extent.x - pane.x)), Math.max(0, Math.min(y, extent.y - pane.y)));
    }

    double zoom() {
        return zoom;
    }

    Point scroll() {
        return scroll;
    }

    Point pane() {
        return pane;
    }

    /** The size of all that can be scrolled to. */
    Point extent() {
        return new Point(scaled(art.x) + 2 * MARGIN, scaled(art.y) + 2 * MARGIN);
    }

    /** Returns where an area of the art lies in a pane. */
    Rectangle onScreen(Rectangle area, Rectangle within) {
        Point origin = origin();
        return new Rectangle(
                within.x + origin.x + scaled(area.x),
                within.y + origin.y + scaled(area.y),
                Math.max(1, scaled(area.x + area.width) - scaled(area.x)),
                Math.max(1, scaled(area.y + area.height) - scaled(area.y)));
    }

    /** An area of the art that covers all that a pane shows. */
    Rectangle visibleArt() {
        Point origin = origin();
        return new Rectangle(
                (int) Math.floor(-origin.x / zoom),
                (int) Math.floor(-origin.y / zoom),
                (int) (pane.x / zoom) + 2,
                (int) (pane.y / zoom) + 2);
    }

    private Point origin() {
        Point extent = extent();
        return new Point(
                MARGIN + Math.max(0, (pane.x - extent.x) / 2) - scroll.x,
                MARGIN + Math.max(0, (pane.y - extent.y) / 2) - scroll.y);
    }

    private int scaled(int length) {
        return (int) Math.floor(length * zoom);
    }
}
