package org.inlay.sprites.ui.map;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.ObjectShape;
import org.inlay.sprites.model.PathShape;
import org.inlay.sprites.model.PictureShape;
import org.inlay.sprites.model.PointShape;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.resolved.ObjectOutlines;
import org.inlay.sprites.values.PointList;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Reals;
import org.inlay.sprites.values.ShapeSize;

/** A point of an object that can be dragged to resize, turn or reshape it.
 * @param at in the object's own coordinates
 * @param corner the index of a line's or a polygon's corner, if the handle is one
 * @param drag changes the object so that the handle lies at a position in its layer */
record ObjectHandle(Position at, boolean isTurn, OptionalInt corner, Consumer<Position> drag) {
    /** How far above an object its handle for turning lies, in screen pixels. */
    static final int TURN_DISTANCE = 20;

    private static final int TURN_STEP_DEGREES = 5;

    static List<ObjectHandle> allOf(MapArt art, MapObject object, double zoom) {
        ObjectShape shape = object.getShape();
        if (shape instanceof PathShape path) {
            return IntStream.range(0, path.getPoints().points().size())
                    .mapToObj(index -> corner(object, path, index))
                    .toList();
        }
        if (shape instanceof PointShape || shape != null && shape.eClass().getEPackage() != SpritesPackage.eINSTANCE) {
            return List.of();
        }
        Rectangle2D box = ObjectOutlines.unplaced(art, object).getBounds2D();
        List<ObjectHandle> handles = new ArrayList<>();
        for (int across = 0; across <= 2; across++) {
            for (int down = 0; down <= 2; down++) {
                if (across != 1 || down != 1) {
                    handles.add(side(object, box, across, down));
                }
            }
        }
        handles.add(turn(
                object,
                new Position(box.getCenterX(), box.getMinY() - TURN_DISTANCE / zoom),
                new Position(box.getCenterX(), box.getCenterY())));
        return handles;
    }

    /** Converts a position in an object's layer to the object's own coordinates. */
    static Position within(MapObject object, Position inLayer) {
        return inLayer.minus(object.getAt()).rotated(-object.getRotation()).tidy();
    }

    static void editCorners(PathShape path, Consumer<List<Position>> change) {
        List<Position> points = new ArrayList<>(path.getPoints().points());
        change.accept(points);
        path.setPoints(new PointList(points));
    }

    private static ObjectHandle corner(MapObject object, PathShape path, int index) {
        return new ObjectHandle(
                path.getPoints().points().get(index),
                false,
                OptionalInt.of(index),
                to -> editCorners(path, points -> points.set(index, within(object, to))));
    }

    /**
     * @param across with {@code down}: 0 for the left or top side, 1 for the middle, and 2 for the right or bottom side
     */
    private static ObjectHandle side(MapObject object, Rectangle2D box, int across, int down) {
        return new ObjectHandle(
                new Position(box.getX() + box.getWidth() * across / 2, box.getY() + box.getHeight() * down / 2),
                false,
                OptionalInt.empty(),
                to -> {
                    Position moved = within(object, to);
                    double left = across == 0 ? Math.min(moved.x(), box.getMaxX() - 1) : box.getMinX();
                    double right = across == 2 ? Math.max(moved.x(), left + 1) : box.getMaxX();
                    double top = down == 0 ? Math.min(moved.y(), box.getMaxY() - 1) : box.getMinY();
                    double bottom = down == 2 ? Math.max(moved.y(), top + 1) : box.getMaxY();
                    Position shift = new Position(
                            left - box.getMinX(),
                            object.getShape() instanceof PictureShape ? bottom - box.getMaxY() : top - box.getMinY());
                    object.setAt(object.getAt()
                            .plus(shift.rotated(object.getRotation()))
                            .tidy());
                    object.setSize(new ShapeSize(Reals.tidy(right - left), Reals.tidy(bottom - top)));
                });
    }

    /** The object turns about its middle. */
    private static ObjectHandle turn(MapObject object, Position at, Position middle) {
        return new ObjectHandle(at, true, OptionalInt.empty(), to -> {
            Position centre = object.getAt().plus(middle.rotated(object.getRotation()));
            double degrees =
                    Math.rint(Math.toDegrees(Math.atan2(to.x() - centre.x(), centre.y() - to.y())) / TURN_STEP_DEGREES)
                                    * TURN_STEP_DEGREES
                            + 0.0;
            object.setRotation(degrees);
            object.setAt(centre.minus(middle.rotated(degrees)).tidy());
        });
    }
}
