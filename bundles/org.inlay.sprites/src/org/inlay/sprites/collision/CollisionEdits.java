package org.inlay.sprites.collision;

import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.UnaryOperator;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.model.CollisionShape;
import org.inlay.sprites.model.PathShape;
import org.inlay.sprites.model.PolygonShape;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.resolved.ObjectOutlines;
import org.inlay.sprites.values.PointList;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Reals;
import org.inlay.sprites.values.ShapeSize;
import org.inlay.sprites.values.Size;

/** Edits the collision shapes of sprites. The edits change the model, and touch no file. */
public final class CollisionEdits {
    /** Fainter pixels, such as those of a shadow, are not traced. */
    private static final int MIN_ALPHA = 128;
    /** In pixels, and in square pixels for an area: differences below this come from arithmetic. */
    private static final double EXACT = 0.01;
    /** A traced outline may stray from the art by one pixel, or by this part of the sprite's longer side. */
    private static final double TRACE_TOLERANCE = 1 / 32.0;
    /** A traced piece of fewer square pixels is left out, unless it is the largest. */
    private static final int SPECK = 4;

    private CollisionEdits() {}

    /**
     * Adds to each sprite the part of a polygon that lies on its cell. The corners are in pixels of the sheet's image.
     */
    public static void draw(Sheet sheet, List<Position> corners) {
        Area drawn = new Area(ObjectOutlines.path(corners, true));
        for (Sprite sprite : spritesUnder(sheet, corners)) {
            Rectangle2D cell = cellOf(sprite);
            Area part = new Area(cell);
            part.intersect(drawn);
            part.transform(AffineTransform.getTranslateInstance(-cell.getX(), -cell.getY()));
            Polygons.of(part).stream()
                    .filter(piece -> Math.abs(Polygons.signedArea(piece)) > EXACT)
                    .map(piece -> shapeOf(Polygons.simplified(piece, EXACT)))
                    .filter(shape ->
                            sprite.getCollision().stream().noneMatch(present -> EcoreUtil.equals(present, shape)))
                    .forEach(sprite.getCollision()::add);
        }
    }

    /** Returns the sprites of which a polygon covers a part. */
    public static List<Sprite> spritesUnder(Sheet sheet, List<Position> corners) {
        Area drawn = new Area(ObjectOutlines.path(corners, true));
        return sheet.getSprites().stream()
                .filter(sprite -> drawn.intersects(cellOf(sprite)))
                .toList();
    }

    /** Replaces a sprite's shapes with the outlines of its opaque pixels. */
    public static void trace(Sprite sprite, Pixels art) {
        Path2D opaque = new Path2D.Double();
        for (int y = 0; y < art.height(); y++) {
            int start = 0;
            for (int x = 0; x <= art.width(); x++) {
                if (x == art.width() || art.alpha(x, y) < MIN_ALPHA) {
                    if (x > start) {
                        opaque.append(new Rectangle2D.Double(start, y, x - start, 1), false);
                    }
                    start = x + 1;
                }
            }
        }
        double tolerance = Math.max(1, Math.max(art.width(), art.height()) * TRACE_TOLERANCE);
        clear(sprite);
        for (List<Position> piece : Polygons.of(new Area(opaque))) {
            if (sprite.getCollision().isEmpty() || Math.abs(Polygons.signedArea(piece)) >= SPECK) {
                List<Position> simple = Polygons.simplified(piece, tolerance);
                // Simplifying would flatten a thin piece, and cut the corners off a small rectangle.
                boolean isDistorted =
                        Math.abs(Polygons.signedArea(simple)) < Math.abs(Polygons.signedArea(piece)) * 3 / 4;
                sprite.getCollision().add(shapeOf(isDistorted ? Polygons.simplified(piece, EXACT) : simple));
            }
        }
    }

    /** Replaces a sprite's shapes with one that covers it. */
    public static void fill(Sprite sprite) {
        Size cell = Sheets.cellSize(Sheets.of(sprite));
        clear(sprite);
        sprite.getCollision().add(shapeOf(rectangle(Position.ZERO, new Position(cell.width(), cell.height()))));
    }

    public static void clear(Sprite sprite) {
        sprite.getCollision().clear();
    }

    /** Returns the corners of the rectangle between two points. */
    public static List<Position> rectangle(Position one, Position other) {
        return List.of(one, new Position(other.x(), one.y()), other, new Position(one.x(), other.y()));
    }

    public static void move(Sprite sprite, Position by) {
        sprite.getCollision().forEach(shape -> shape.setAt(shape.getAt().plus(by)));
    }

    /** Scales a sprite's shapes from one cell size to another. */
    public static void scale(Sprite sprite, Size from, Size to) {
        UnaryOperator<Position> scaled = point ->
                new Position(point.x() * to.width() / from.width(), point.y() * to.height() / from.height()).tidy();
        for (CollisionShape shape : from.isEmpty() ? List.<CollisionShape>of() : sprite.getCollision()) {
            Position size = scaled.apply(
                    new Position(shape.getSize().width(), shape.getSize().height()));
            shape.setAt(scaled.apply(shape.getAt()));
            shape.setSize(new ShapeSize(size.x(), size.y()));
            if (shape.getShape() instanceof PathShape path) {
                path.setPoints(new PointList(
                        path.getPoints().points().stream().map(scaled).toList()));
            }
        }
    }

    /** A polygon that fills its bounds is stored as a rectangle. */
    private static CollisionShape shapeOf(List<Position> corners) {
        CollisionShape shape = SpritesFactory.eINSTANCE.createCollisionShape();
        List<Position> tidy = corners.stream().map(Position::tidy).toList();
        Rectangle2D bounds = ObjectOutlines.path(tidy, true).getBounds2D();
        if (bounds.getWidth() * bounds.getHeight() - Math.abs(Polygons.signedArea(tidy)) < EXACT) {
            shape.setAt(new Position(bounds.getX(), bounds.getY()));
            shape.setSize(new ShapeSize(Reals.tidy(bounds.getWidth()), Reals.tidy(bounds.getHeight())));
        } else {
            PolygonShape polygon = SpritesFactory.eINSTANCE.createPolygonShape();
            polygon.setPoints(new PointList(tidy));
            shape.setShape(polygon);
        }
        return shape;
    }

    private static Rectangle2D cellOf(Sprite sprite) {
        Size size = Sheets.cellSize(Sheets.of(sprite));
        return new Rectangle2D.Double(
                sprite.getColumn() * size.width(), sprite.getRow() * size.height(), size.width(), size.height());
    }
}
