package org.inlay.sprites.collision;

import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.maps.ObjectKinds;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.ObjectShape;
import org.inlay.sprites.model.PictureShape;
import org.inlay.sprites.model.PlacedShape;
import org.inlay.sprites.model.PolylineShape;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.resolved.CellArt;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.resolved.ObjectOutlines;
import org.inlay.sprites.resolved.ObjectPicture;
import org.inlay.sprites.resolved.ResolvedGrid;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Size;

/** The closed outlines with which one sprite, cell or object stops characters. */
public final class CollisionOutlines {
    /** The thickness of the wall that a line stands for, in pixels. */
    private static final double WALL = 1;

    private CollisionOutlines() {}

    /** Returns a sprite's outlines, from its top left. */
    public static List<Path2D> ofSprite(MapArt art, Sprite sprite) {
        return sprite.getCollision().stream()
                .flatMap(shape -> ofShape(art, shape).stream())
                .toList();
    }

    /**
     * Returns the outlines of some art as it lies in a cell, from the cell's top left. A solid tile or material adds
     * none: see {@link ResolvedGrid#isSolid}.
     */
    public static List<Path2D> ofCell(MapArt art, CellArt shown, Size cell) {
        return ofArt(art, shown, flipped -> {
            PixelArea place = art.place(shown, new Size(flipped.width(), flipped.height()), cell);
            return rectangle(place);
        });
    }

    /**
     * Returns an object's outlines in the coordinates of its layer. A solid picture whose sprite has collision shapes
     * blocks only with those.
     */
    public static List<Path2D> ofObject(MapArt art, MapObject object) {
        ObjectShape shape = object.getShape();
        List<Path2D> own = shape instanceof PictureShape picture
                ? ObjectPicture.artOf(art, picture)
                        .map(shown -> ofArt(art, shown, flipped -> ObjectPicture.boxOf(art, object, shown, flipped)))
                        .orElse(List.of())
                : ObjectKinds.ask(shape, kind -> kind.solidBox(art.project(), shape))
                        .<Path2D>map(box -> new Path2D.Double(rectangle(box)))
                        .stream()
                        .toList();
        return own.isEmpty() && MapObjects.isSolid(object)
                ? ofShape(art, object)
                : transformed(own, ObjectOutlines.placing(object));
    }

    /**
     * Returns a shape's outlines in the coordinates of its layer or sprite. A line gives a thin wall for each stretch,
     * and a shape without area gives none.
     */
    public static List<Path2D> ofShape(MapArt art, PlacedShape placed) {
        if (placed.getShape() instanceof PolylineShape line) {
            List<Position> points = line.getPoints().points();
            return transformed(
                    IntStream.range(1, points.size())
                            .mapToObj(index -> wall(points.get(index - 1), points.get(index)))
                            .toList(),
                    ObjectOutlines.placing(placed));
        }
        return ObjectOutlines.unplaced(art, placed).getBounds2D().isEmpty()
                ? List.of()
                : List.of(ObjectOutlines.outline(art, placed));
    }

    static List<Path2D> transformed(List<Path2D> outlines, AffineTransform transform) {
        return outlines.stream()
                .<Path2D>map(outline -> new Path2D.Double(outline, transform))
                .toList();
    }

    static Rectangle2D rectangle(PixelArea area) {
        return new Rectangle2D.Double(area.x(), area.y(), area.width(), area.height());
    }

    /** @param boxOf says where the flipped picture is drawn */
    private static List<Path2D> ofArt(MapArt art, CellArt shown, Function<Pixels, Rectangle2D> boxOf) {
        Optional<Sprite> sprite =
                art.baseSprite(shown).filter(base -> !base.getCollision().isEmpty());
        if (sprite.isEmpty()) {
            return List.of();
        }
        Pixels plain = art.unflipped(shown, 0);
        Pixels flipped = shown.flip().apply(plain);
        Rectangle2D box = boxOf.apply(flipped);
        AffineTransform transform = new AffineTransform(
                box.getWidth() / flipped.width(), 0, 0, box.getHeight() / flipped.height(), box.getX(), box.getY());
        Position origin = shown.flip().apply(Position.ZERO, plain.width(), plain.height());
        Position across = shown.flip()
                .apply(new Position(1, 0), plain.width(), plain.height())
                .minus(origin);
        Position down = shown.flip()
                .apply(new Position(0, 1), plain.width(), plain.height())
                .minus(origin);
        transform.concatenate(new AffineTransform(across.x(), across.y(), down.x(), down.y(), origin.x(), origin.y()));
        // The pictures of a stack are aligned at the bottom.
        transform.translate(0, plain.height() - Sheets.of(sprite.get()).getCellHeight());
        return transformed(ofSprite(art, sprite.get()), transform);
    }

    private static Path2D wall(Position from, Position to) {
        Position way = to.minus(from);
        AffineTransform along = AffineTransform.getTranslateInstance(from.x(), from.y());
        along.rotate(way.x(), way.y());
        return new Path2D.Double(new Rectangle2D.Double(0, -WALL / 2, Math.hypot(way.x(), way.y()), WALL), along);
    }
}
