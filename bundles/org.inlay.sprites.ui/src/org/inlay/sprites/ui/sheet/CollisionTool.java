package org.inlay.sprites.ui.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.DragTracker;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.inlay.sprites.collision.CollisionEdits;
import org.inlay.sprites.values.Position;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.canvas.GestureTracker;
import org.inlay.ui.canvas.PixelViewer;
import org.inlay.ui.editor.DocumentSession;

/** Draws a rectangle or a polygon on a sheet's image, across any cells. Each sprite gets the part that lies on it. */
final class CollisionTool {
    private static final int FILL_ALPHA = 80;
    /** A click within this many screen pixels of the first corner closes a polygon. */
    private static final int CLOSING_DISTANCE = 6;

    private final DocumentSession session;
    private final PixelViewer viewer;
    /** The corners so far, in pixels of the image. */
    private final List<Position> corners = new ArrayList<>();

    private Optional<Position> pointer = Optional.empty();

    CollisionTool(DocumentSession session, PixelViewer viewer) {
        this.session = session;
        this.viewer = viewer;
        viewer.getControl().addListener(SWT.MouseMove, event -> {
            if (pointer.isPresent()) {
                pointer = Optional.of(toImage(viewer.toCanvas(new Point(event.x, event.y))));
                repaint();
            }
        });
    }

    /** Draws an outline, given in pixels of art from a point of the canvas. */
    static void paintOutline(CanvasGraphics gc, List<Position> outline, Point origin, Color colour) {
        int[] points = outline.stream()
                .flatMapToInt(at -> IntStream.of(origin.x + gc.scaled(at.x()), origin.y + gc.scaled(at.y())))
                .toArray();
        Graphics graphics = gc.graphics();
        graphics.setBackgroundColor(colour);
        graphics.setForegroundColor(colour);
        graphics.setLineWidth(1);
        graphics.setAlpha(FILL_ALPHA);
        graphics.fillPolygon(points);
        graphics.setAlpha(CanvasGraphics.OPAQUE);
        graphics.drawPolygon(points);
    }

    DragTracker rectangleTracker() {
        return new GestureTracker(new GestureTracker.Gesture() {
            @Override
            public void pointerMoved(Point at) {
                Position first = corners.isEmpty() ? toImage(at) : corners.get(0);
                corners.clear();
                corners.addAll(CollisionEdits.rectangle(first, toImage(at)));
                repaint();
            }

            @Override
            public void end(boolean completed) {
                if (completed) {
                    finish();
                } else {
                    cancel();
                }
            }
        });
    }

    DragTracker polygonTracker() {
        return new GestureTracker(new GestureTracker.Gesture() {
            private Position corner;
            private boolean isLast;

            @Override
            public void pointerMoved(Point at) {
                corner = toImage(at);
            }

            @Override
            public void doubleClicked() {
                isLast = true;
            }

            @Override
            public void end(boolean completed) {
                if (completed && (isLast || closes(corner))) {
                    finish();
                } else if (completed) {
                    corners.add(corner);
                    pointer = Optional.of(corner);
                    repaint();
                }
            }
        });
    }

    boolean isDrawing() {
        return !corners.isEmpty();
    }

    /** Gives what has been drawn to the sprites. */
    void finish() {
        List<Position> drawn = List.copyOf(corners);
        cancel();
        if (viewer.getContents() instanceof SheetEditPart sheet && !drawn.isEmpty()) {
            if (CollisionEdits.spritesUnder(sheet.model(), drawn).isEmpty()) {
                viewer.explain("The shape covers no sprite.");
            } else {
                session.edit("Draw Collision", () -> CollisionEdits.draw(sheet.model(), drawn));
            }
        }
    }

    void cancel() {
        corners.clear();
        pointer = Optional.empty();
        repaint();
    }

    void paint(CanvasGraphics gc) {
        if (isDrawing()) {
            paintOutline(
                    gc,
                    Stream.concat(corners.stream(), pointer.stream()).toList(),
                    origin(),
                    gc.palette().accent());
        }
    }

    private boolean closes(Position corner) {
        return corners.size() > 2
                && Math.hypot(
                                        corner.x() - corners.get(0).x(),
                                        corner.y() - corners.get(0).y())
                                * viewer.zoom()
                        <= CLOSING_DISTANCE;
    }

    /** Snaps to the nearest corner of a pixel. */
    private Position toImage(Point at) {
        return new Position(
                Math.round((at.x - origin().x) / viewer.zoom()), Math.round((at.y - origin().y) / viewer.zoom()));
    }

    private Point origin() {
        return viewer.getContents() instanceof SheetEditPart sheet
                ? sheet.layout().image().map(Rectangle::getLocation).orElseGet(Point::new)
                : new Point();
    }

    private void repaint() {
        if (viewer.getContents() instanceof SheetEditPart sheet) {
            sheet.getFigure().repaint();
        }
    }
}
