package org.inlay.godot.maps;

import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.inlay.core.Kinds;
import org.inlay.godot.GodotEntities;
import org.inlay.godot.GodotText;
import org.inlay.godot.maps.MapSceneFile.SceneNode;
import org.inlay.graphics.Pixels;
import org.inlay.interop.exporting.TileLoop;
import org.inlay.levels.model.PlacedEntity;
import org.inlay.sprites.collision.CollisionOutlines;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.maps.ObjectKinds;
import org.inlay.sprites.model.Blend;
import org.inlay.sprites.model.CapsuleShape;
import org.inlay.sprites.model.EllipseShape;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.ObjectLayer;
import org.inlay.sprites.model.ObjectShape;
import org.inlay.sprites.model.PictureShape;
import org.inlay.sprites.model.PointShape;
import org.inlay.sprites.model.PolygonShape;
import org.inlay.sprites.model.PolylineShape;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.TextShape;
import org.inlay.sprites.resolved.CellArt;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.resolved.ObjectPicture;
import org.inlay.sprites.values.Flip;
import org.inlay.sprites.values.Position;

/** Writes the objects of one layer as nodes, each at its place and with its rotation. */
final class ObjectNodes {
    private final MapSceneFile scene;
    private final MapArt art;
    private final ObjectLayer layer;
    private final SceneNode parent;

    ObjectNodes(MapSceneFile scene, ObjectLayer layer, SceneNode parent) {
        this.scene = scene;
        this.art = scene.map().art();
        this.layer = layer;
        this.parent = parent;
    }

    void add(MapObject object) {
        String name = object.getName() != null
                ? object.getName()
                : MapObjects.title(object).isEmpty() ? "object" + object.getNumber() : MapObjects.title(object);
        SceneNode node =
                object.getShape() instanceof PlacedEntity placed ? entity(object, placed, name) : plain(object, name);
        node.at(object.getAt().x(), object.getAt().y())
                .styled(object.isVisible(), -1, object.getOpacity())
                .set("metadata/number", object.getNumber());
        if (object.getRotation() != 0) {
            node.set("rotation", Math.toRadians(object.getRotation()));
        }
        if (!object.getSize().isEmpty()) {
            node.set(
                    "metadata/size",
                    GodotText.vector(object.getSize().width(), object.getSize().height()));
        }
        if (object.getLabel() != null) {
            node.set("metadata/label", object.getLabel());
        }
        GodotProperties.setMetadata(node.section(), object);
    }

    private SceneNode plain(MapObject object, String name) {
        ObjectShape shape = object.getShape();
        List<Path2D> solid = CollisionOutlines.ofObject(art, object);
        boolean isArea = ObjectKinds.isRectangle(shape)
                || shape instanceof EllipseShape
                || shape instanceof CapsuleShape
                || shape instanceof PolygonShape;
        List<GodotText.Literal> polygons =
                polygonsOf(object, solid.isEmpty() && isArea ? CollisionOutlines.ofShape(art, object) : solid);
        String type = !polygons.isEmpty()
                ? solid.isEmpty() ? "Area2D" : "StaticBody2D"
                : shape instanceof PolylineShape
                        ? "Path2D"
                        : isArea || shape instanceof PointShape ? "Marker2D" : "Node2D";
        SceneNode node = scene.node(parent, name, type);
        polygons.forEach(
                polygon -> scene.node(node, "shape", "CollisionPolygon2D").set("polygon", polygon));
        if (shape instanceof PolylineShape line && polygons.isEmpty()) {
            List<Position> points = line.getPoints().points();
            // Each point follows its two handles.
            node.set(
                    "curve",
                    scene.text()
                            .embed(
                                    "Curve2D",
                                    curve -> curve.set(
                                                    "_data",
                                                    Map.of(
                                                            "points",
                                                            TileSetText.points(points.stream()
                                                                    .flatMap(point -> Stream.of(
                                                                            Position.ZERO, Position.ZERO, point))
                                                                    .toList())))
                                            .set("point_count", points.size())));
        }
        addContent(node, object);
        return node;
    }

    private static List<GodotText.Literal> polygonsOf(MapObject object, List<Path2D> outlines) {
        AffineTransform toOwn = AffineTransform.getRotateInstance(-Math.toRadians(object.getRotation()));
        toOwn.translate(-object.getAt().x(), -object.getAt().y());
        return TileSetText.polygons(outlines, toOwn);
    }

    private void addContent(SceneNode node, MapObject object) {
        ObjectShape shape = object.getShape();
        if (shape instanceof TextShape text) {
            addText(node, object, text);
        } else if (shape instanceof PictureShape picture) {
            ObjectPicture.artOf(art, picture).ifPresent(shown -> addPicture(node, object, shown));
        }
        ObjectKinds.ask(shape, kind -> Optional.of(kind.asProperties(art.project(), shape)))
                .ifPresent(values -> node.set("metadata/kind", Kinds.nameOf(shape))
                        .set("metadata/values", GodotProperties.of(values)));
        ObjectKinds.ask(shape, kind -> kind.appearance(art.project(), shape)).ifPresent(look -> {
            LongFunction<ObjectPicture> at =
                    time -> ObjectPicture.of(art.painter(), SpritesFactory.eINSTANCE.createMapObject(), look, time);
            ObjectPicture first = at.apply(0);
            addFrames(
                            node,
                            TileLoop.of(
                                    look.timeline(art.painter().playback()).stream()
                                            .toList(),
                                    time -> at.apply(time).pixels(),
                                    time -> Optional.empty()),
                            Flip.NONE)
                    .at(
                            first.x() + first.pixels().width() / 2.0,
                            first.y() + first.pixels().height() / 2.0);
        });
    }

    private void addPicture(SceneNode node, MapObject object, CellArt shown) {
        Pixels first = shown.flip().apply(art.unflipped(shown, 0));
        Rectangle2D box = ObjectPicture.boxOf(art, object, shown, first);
        if (object.getRotation() == 0) { // Inlay draws on whole pixels.
            Position at = object.getAt();
            box.setRect(
                    Math.round(at.x() + box.getX()) - at.x(),
                    Math.round(at.y() + box.getY()) - at.y(),
                    Math.max(1, Math.round(box.getWidth())),
                    Math.max(1, Math.round(box.getHeight())));
        }
        addFrames(node, TileLoop.of(art, shown), shown.flip())
                .at(box.getCenterX(), box.getCenterY())
                .set("scale", GodotText.vector(box.getWidth() / first.width(), box.getHeight() / first.height()));
    }

    private SceneNode addFrames(SceneNode node, TileLoop loop, Flip flip) {
        List<TileLoop.LoopFrame> loopFrames = loop.frames();
        SceneNode picture = scene.blended(
                scene.node(node, "picture", loopFrames.size() == 1 ? "Sprite2D" : "AnimatedSprite2D"), layer);
        if (loopFrames.size() == 1) {
            return picture.set(
                    "texture", scene.texture(flip.apply(loopFrames.get(0).pixels())));
        }
        // Godot gives the first showing of the first frame a duration of 1, so the others count from that.
        double unit = loopFrames.get(0).micros();
        List<Map<String, Object>> frames = loopFrames.stream()
                .map(frame -> GodotText.dictionary(
                        "duration", frame.micros() / unit, "texture", scene.texture(flip.apply(frame.pixels()))))
                .toList();
        return picture.set(
                        "sprite_frames",
                        scene.text()
                                .embed(
                                        "SpriteFrames",
                                        set -> set.set(
                                                "animations",
                                                List.of(GodotText.dictionary(
                                                        "frames",
                                                        frames,
                                                        "loop",
                                                        true,
                                                        "name",
                                                        GodotText.stringName("default"),
                                                        "speed",
                                                        TileSetText.MICROS_PER_SECOND / unit)))))
                .set("autoplay", "default");
    }
    /** Godot numbers its alignments as Inlay does. */
    private void addText(SceneNode node, MapObject object, TextShape text) {
        GodotText.Literal font = scene.text()
                .embed(
                        "SystemFont",
                        system -> system.set("font_names", List.of(Objects.requireNonNullElse(text.getFont(), "")))
                                .set("font_weight", text.isBold() ? 700 : 400)
                                .set("font_italic", text.isItalic()));
        scene.node(node, "text", "Label")
                .set("offset_right", object.getSize().width())
                .set("offset_bottom", object.getSize().height())
                .set("text", Objects.requireNonNullElse(text.getText(), ""))
                .set("horizontal_alignment", text.getAcross().ordinal())
                .set("vertical_alignment", text.getDown().ordinal())
                .set("autowrap_mode", text.isWrap() ? 3 : 0)
                .set("theme_override_fonts/font", font)
                .set("theme_override_font_sizes/font_size", text.getFontSize())
                .set(
                        "theme_override_colors/font_color",
                        GodotText.colour(
                                text.getColour() == null
                                        ? 0xFF000000
                                        : text.getColour().argb()));
        if (text.isUnderline() || text.isStrikeout() || !text.isKerning()) {
            scene.warn("the text of " + MapObjects.describe(object)
                    + " is shown with kerning, and neither underlined nor struck out");
        }
    }

    private SceneNode entity(MapObject object, PlacedEntity placed, String wanted) {
        SceneNode node = scene.named(
                parent,
                wanted,
                name -> GodotEntities.addPlaced(art.project(), scene.text(), name, parent.path(), placed));
        if (object.isSolid()
                && ObjectKinds.ask(placed, kind -> kind.solidBox(art.project(), placed))
                        .isEmpty()) {
            SceneNode body = scene.node(node, "solid", "StaticBody2D");
            polygonsOf(object, CollisionOutlines.ofObject(art, object))
                    .forEach(polygon ->
                            scene.node(body, "shape", "CollisionPolygon2D").set("polygon", polygon));
        }
        if (layer.getBlend() == Blend.ADD || layer.getBlend() == Blend.MULTIPLY) {
            scene.warn(MapObjects.describe(object) + " is an entity, so it is drawn without its layer's blend mode");
        }
        return node;
    }
}
