package org.inlay.sprites.resolved;

import java.awt.geom.Rectangle2D;
import java.util.Optional;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.ObjectKind;
import org.inlay.sprites.PhaseTimeline;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.maps.ObjectKinds;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.PictureShape;
import org.inlay.sprites.model.PlacedShape;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.ShapeSize;

/**
 * What a picture object, or an object of a contributed kind, shows at one moment: scaled, flipped and turned.
 *
 * @param x with {@code y}, the top left of the pixels within the object's layer
 * @param foot the y by which the object is sorted
 * @param nextChange the time at which the picture next changes, or {@code Long.MAX_VALUE}
 */
public record ObjectPicture(
        MapObject object, Pixels pixels, int x, int y, double foot, double opacity, long nextChange) {
    /** An object is drawn at most this many pixels wide or high, whatever size it claims. */
    private static final int MAX_SIDE = 4096;

    /** Returns an object's picture, or empty if it is a plain shape or text. */
    public static Optional<ObjectPicture> of(MapArt art, MapObject object, long micros) {
        if (object.getShape() instanceof PictureShape shape) {
            return artOf(art, shape).map(shown -> {
                Pixels pixels = shape.getFlip().apply(art.unflipped(shown, micros));
                return place(object, pixels, boxOf(art, object, shown, pixels), art.nextChange(shown, micros));
            });
        }
        return ObjectKinds.ask(object.getShape(), kind -> kind.appearance(art.project(), object.getShape()))
                .map(appearance -> of(art.painter(), object, appearance, micros));
    }

    /** Returns the art of a picture object, unless it refers to something that is no art. */
    public static Optional<CellArt> artOf(MapArt art, PictureShape shape) {
        return Optional.of(shape.getArt())
                .filter(target -> target instanceof Sprite || target instanceof Animation)
                .map(target -> art.of(target, shape.getFlip()));
    }

    /** Returns where a picture object's art lies, from the object's place and before it is turned. */
    public static Rectangle2D boxOf(MapArt art, PlacedShape object, CellArt shown, Pixels flipped) {
        ShapeSize size =
                object.getSize().isEmpty() ? new ShapeSize(flipped.width(), flipped.height()) : object.getSize();
        Pivot offset =
                art.baseSprite(shown).map(Sheets::of).map(Sheet::getOffset).orElse(new Pivot(0, 0));
        return new Rectangle2D.Double(
                offset.x() * size.width() / flipped.width(),
                offset.y() * size.height() / flipped.height() - size.height(),
                size.width(),
                size.height());
    }

    /** Draws an appearance with its pivot at an object's place. Without a pivot, the middle of the frame lies there. */
    public static ObjectPicture of(SpritePainter painter, MapObject object, ObjectKind.Appearance look, long micros) {
        if (look instanceof ObjectKind.Still still) {
            Pixels pixels = still.pixels();
            return place(
                    object,
                    pixels,
                    new Rectangle2D.Double(still.corner().x(), still.corner().y(), pixels.width(), pixels.height()),
                    Long.MAX_VALUE);
        }
        ObjectKind.Animated appearance = (ObjectKind.Animated) look;

        Animation animation = appearance.animation();
        Pixels pixels = painter.animation(animation, appearance.phase(), appearance.facing(), micros);
        Optional<PhaseTimeline> timeline =
                painter.playback().timeline(animation, appearance.phase(), appearance.facing());
        Optional<PhaseTimeline.ShownFrame> now = timeline.map(played -> played.at(micros));
        Position pivot = now.flatMap(shown -> painter.resolved(shown.frame().getSprite(), Sprite.class))
                .flatMap(Sheets::pivotOf)
                .map(own -> new Position(now.orElseThrow().isMirrored() ? pixels.width() - own.x() : own.x(), own.y()))
                .orElse(new Position(pixels.width() / 2.0, pixels.height() / 2.0));
        Position corner = appearance.offset().minus(pivot);
        return place(
                object,
                pixels,
                new Rectangle2D.Double(corner.x(), corner.y(), pixels.width(), pixels.height()),
                timeline.map(played -> played.nextChange(micros)).orElse(Long.MAX_VALUE));
    }

    /**
     * Returns the area of the map that the object may cover. An animated one gets a margin, since its frames may differ
     * in size.
     */
    public PixelArea reach(Position offset) {
        return new PixelArea(x + (int) offset.x(), y + (int) offset.y(), pixels.width(), pixels.height())
                .expanded(nextChange == Long.MAX_VALUE ? 1 : Math.max(pixels.width(), pixels.height()));
    }

    private static ObjectPicture place(MapObject object, Pixels art, Rectangle2D box, long nextChange) {
        Rectangle2D outer =
                ObjectOutlines.placing(object).createTransformedShape(box).getBounds2D();
        int left = (int) Math.round(outer.getX());
        int top = (int) Math.round(outer.getY());
        int width = (int) Math.max(1, Math.min(MAX_SIDE, Math.round(outer.getWidth())));
        int height = (int) Math.max(1, Math.min(MAX_SIDE, Math.round(outer.getHeight())));
        Pixels pixels;
        if (object.getRotation() == 0) {
            pixels = width == art.width() && height == art.height() ? art : art.scaled(width, height);
        } else {
            pixels = Pixels.of(width, height, (x, y) -> {
                Position local = new Position(left + x + 0.5, top + y + 0.5)
                        .minus(object.getAt())
                        .rotated(-object.getRotation());
                int column = (int) Math.floor((local.x() - box.getX()) * art.width() / box.getWidth());
                int row = (int) Math.floor((local.y() - box.getY()) * art.height() / box.getHeight());
                return column < 0 || row < 0 || column >= art.width() || row >= art.height()
                        ? 0
                        : art.argb(column, row);
            });
        }
        return new ObjectPicture(object, pixels, left, top, object.getAt().y(), object.getOpacity(), nextChange);
    }
}
