package org.inlay.levels.ui;

import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.inlay.core.Project;
import org.inlay.levels.play.Actor;
import org.inlay.levels.values.Box;
import org.inlay.levels.values.Spot;
import org.inlay.ui.canvas.CanvasGraphics;

/**
 * Draws actors and drag handles, and converts between stage and canvas coordinates. {@code origin} is the canvas
 * position of the stage's 0,0.
 */
public record StagePainter(Project project, Point origin, double zoom) {
    /** How near, in screen pixels, the pointer must be to grab a handle. */
    public static final int HIT_TOLERANCE = 6;

    private static final int HANDLE = 4;
    private static final int MARKER = 8;

    public Point toCanvas(Spot spot) {
        return new Point(origin.x + (int) Math.floor(spot.x() * zoom), origin.y + (int) Math.floor(spot.y() * zoom));
    }

    public Spot toStage(Point point) {
        return Spot.rounded((point.x - origin.x) / zoom, (point.y - origin.y) / zoom);
    }

    public Rectangle areaOf(Box box) {
        return new Rectangle(
                toCanvas(new Spot(box.x(), box.y())),
                new Dimension((int) Math.ceil(box.width() * zoom), (int) Math.ceil(box.height() * zoom)));
    }

    /** Returns the bounds of an actor's image, or of a small square if it has no image. */
    public Rectangle areaOf(Actor actor) {
        return areaOf(actor.look(project, 0)
                .map(look -> new Box(
                        look.corner().x(),
                        look.corner().y(),
                        look.pixels().width(),
                        look.pixels().height()))
                .orElse(new Box(actor.pivot().x() - MARKER, actor.pivot().y() - MARKER, 2 * MARKER, 2 * MARKER)));
    }

    /** Draws an actor. An actor without an appearance is drawn as an empty square. */
    public void draw(CanvasGraphics gc, Actor actor, long micros, int alpha) {
        actor.replayingLook(project, micros)
                .ifPresentOrElse(
                        look -> gc.drawArt(look.pixels(), toCanvas(look.corner()), alpha),
                        () -> gc.drawOutline(areaOf(actor), gc.palette().faintInk(), 1, alpha));
    }

    public static void drawHandle(CanvasGraphics gc, Point at, boolean isFilled) {
        Rectangle square = new Rectangle(at.x - HANDLE, at.y - HANDLE, 2 * HANDLE + 1, 2 * HANDLE + 1);
        gc.fill(square, isFilled ? gc.palette().accent() : gc.palette().band(), CanvasGraphics.OPAQUE);
        gc.drawOutline(square, isFilled ? gc.palette().band() : gc.palette().accent(), 1, CanvasGraphics.OPAQUE);
    }

    public static boolean isNear(Point one, Point other) {
        return Math.abs(one.x - other.x) <= HIT_TOLERANCE && Math.abs(one.y - other.y) <= HIT_TOLERANCE;
    }
}
