package org.inlay.assets.ui.editor;

import java.util.Optional;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.Request;
import org.inlay.assets.model.Bitmap;
import org.inlay.assets.values.Alignment;
import org.inlay.graphics.Pixels;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.canvas.GestureTracker;

/** Shows a bitmap in the middle of the canvas, with a draggable cross at its alignment point. */
final class BitmapEditPart extends AssetSourceEditPart<Pixels> {
    private static final int GUIDE_ALPHA = 110;

    private final BitmapMode mode;
    private final Bitmap bitmap;
    private Optional<Alignment> dragged = Optional.empty();

    BitmapEditPart(BitmapMode mode, Bitmap bitmap) {
        super(mode, () -> mode.sources.image(mode.asset));
        this.mode = mode;
        this.bitmap = bitmap;
    }

    /**
     * Snaps a point to the nearest pixel corner within the image, so that a game can draw the image without blurring.
     */
    static Alignment snapped(double x, double y, Pixels image) {
        return Alignment.at(
                Math.max(0, Math.min(image.width(), Math.round(x))),
                Math.max(0, Math.min(image.height(), Math.round(y))),
                image.width(),
                image.height());
    }

    @Override
    Dimension sizeOf(Pixels image) {
        return imageBounds(image).getSize().expand(2 * MARGIN, 2 * MARGIN);
    }

    @Override
    void paint(CanvasGraphics gc, Pixels image) {
        Rectangle art = imageBounds(image);
        Alignment align = dragged.orElse(bitmap.getAlign());
        Point at = new Point(
                art.x + (int) Math.round(align.x() * art.width), art.y + (int) Math.round(align.y() * art.height));
        gc.drawChecker(art);
        gc.drawArt(image, art.getLocation(), CanvasGraphics.OPAQUE);
        gc.fill(new Rectangle(art.x, at.y, art.width, 1), gc.palette().accent(), GUIDE_ALPHA);
        gc.fill(new Rectangle(at.x, art.y, 1, art.height), gc.palette().accent(), GUIDE_ALPHA);
        gc.drawCross(at, gc.palette().accent());
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        return new GestureTracker(new GestureTracker.Gesture() {
            @Override
            public void pointerMoved(Point at) {
                double zoom = viewer().zoom();
                dragged = state().map(image ->
                        snapped((at.x - imageBounds(image).x) / zoom, (at.y - imageBounds(image).y) / zoom, image));
                getFigure().repaint();
            }

            @Override
            public void end(boolean completed) {
                Optional<Alignment> reached = dragged.filter(point -> completed);
                dragged = Optional.empty();
                getFigure().repaint();
                reached.ifPresent(mode::align);
            }
        });
    }

    private Rectangle imageBounds(Pixels image) {
        int width = Math.max(1, viewer().scaled(image.width()));
        int height = Math.max(1, viewer().scaled(image.height()));
        Rectangle sight = viewer().visibleArea();
        return new Rectangle(
                Math.max(MARGIN, (sight.width - width) / 2),
                Math.max(MARGIN, (sight.height - height) / 2),
                width,
                height);
    }
}
