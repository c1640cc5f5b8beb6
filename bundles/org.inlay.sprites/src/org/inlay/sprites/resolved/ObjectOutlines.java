package org.inlay.sprites.resolved;

import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.inlay.sprites.maps.ObjectKinds;
import org.inlay.sprites.model.CapsuleShape;
import org.inlay.sprites.model.EllipseShape;
import org.inlay.sprites.model.ObjectShape;
import org.inlay.sprites.model.PathShape;
import org.inlay.sprites.model.PictureShape;
import org.inlay.sprites.model.PlacedShape;
import org.inlay.sprites.model.PointShape;
import org.inlay.sprites.model.PolygonShape;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.values.Position;

/** The geometry of map objects and collision shapes. */
public final class ObjectOutlines {
    private ObjectOutlines() {}

    /**
     * Returns the transform from a shape's own coordinates, whose origin is its place, to those of its layer or sprite.
     */
    public static AffineTransform placing(PlacedShape placed) {
        AffineTransform transform = AffineTransform.getTranslateInstance(
                placed.getAt().x(), placed.getAt().y());
        transform.rotate(Math.toRadians(placed.getRotation()));
        return transform;
    }

    /**
     * Returns a shape's outline in the coordinates of its layer or sprite. Only that of a line is open. A picture gives
     * the box around it.
     */
    public static Path2D outline(MapArt art, PlacedShape placed) {
        return new Path2D.Double(unplaced(art, placed), placing(placed));
    }

    /** Returns a shape's outline in its own coordinates. */
    public static Path2D unplaced(MapArt art, PlacedShape placed) {
        ObjectShape shape = placed.getShape();
        double width = placed.getSize().width();
        double height = placed.getSize().height();
        if (shape instanceof PathShape path) {
            return path(path.getPoints().points(), shape instanceof PolygonShape);
        }
        if (shape instanceof EllipseShape) {
            return new Path2D.Double(new Ellipse2D.Double(0, 0, width, height));
        }
        if (shape instanceof CapsuleShape) {
            return new Path2D.Double(
                    new RoundRectangle2D.Double(0, 0, width, height, Math.min(width, height), Math.min(width, height)));
        }
        if (shape instanceof PictureShape picture) {
            return new Path2D.Double(ObjectPicture.artOf(art, picture)
                    .map(shown -> ObjectPicture.boxOf(
                            art, placed, shown, picture.getFlip().apply(art.unflipped(shown, 0))))
                    .orElse(new Rectangle2D.Double()));
        }
        return new Path2D.Double(ObjectKinds.ask(shape, kind -> kind.appearance(art.project(), shape))
                .map(appearance ->
                        ObjectPicture.of(art.painter(), SpritesFactory.eINSTANCE.createMapObject(), appearance, 0))
                .map(picture -> new Rectangle2D.Double(
                        picture.x(),
                        picture.y(),
                        picture.pixels().width(),
                        picture.pixels().height()))
                .orElse(
                        shape instanceof PointShape
                                ? new Rectangle2D.Double()
                                : new Rectangle2D.Double(0, 0, width, height)));
    }

    public static Path2D path(List<Position> points, boolean isClosed) {
        Path2D path = new Path2D.Double();
        Position first = points.isEmpty() ? Position.ZERO : points.get(0);
        path.moveTo(first.x(), first.y());
        points.stream().skip(1).forEach(point -> path.lineTo(point.x(), point.y()));
        if (isClosed) {
            path.closePath();
        }
        return path;
    }

    /**
     * Returns the corners of each piece of an outline, with curves cut into short lines. A closed piece does not repeat
     * its first corner.
     */
    public static List<List<Position>> corners(PathIterator flattened) {
        List<List<Position>> pieces = new ArrayList<>();
        for (double[] point = new double[6]; !flattened.isDone(); flattened.next()) {
            int segment = flattened.currentSegment(point);
            if (segment == PathIterator.SEG_MOVETO) {
                pieces.add(new ArrayList<>());
            }
            List<Position> piece = pieces.get(pieces.size() - 1);
            if (segment != PathIterator.SEG_CLOSE) {
                piece.add(new Position(point[0], point[1]));
            } else if (piece.size() > 1 && piece.get(0).equals(piece.get(piece.size() - 1))) {
                piece.remove(piece.size() - 1);
            }
        }
        return pieces;
    }

    public static List<List<Position>> corners(Path2D outline) {
        return corners(outline.getPathIterator(null, 0.25));
    }
}
