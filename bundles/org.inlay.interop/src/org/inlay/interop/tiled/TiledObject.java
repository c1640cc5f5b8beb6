package org.inlay.interop.tiled;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.inlay.interop.files.DataNode;
import org.inlay.interop.files.ImportSource;
import org.inlay.sprites.model.ObjectShape;
import org.inlay.sprites.model.PathShape;
import org.inlay.sprites.model.PlacedShape;
import org.inlay.sprites.model.PropertyOwner;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.TextAlignment;
import org.inlay.sprites.model.TextShape;
import org.inlay.sprites.values.PointList;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.ShapeSize;

/**
 * An object of a Tiled map, or a collision shape of a tile.
 *
 * @param data the object's own values, followed by those of its template
 * @param template the root of the template's file
 */
record TiledObject(DataNode own, DataNode data, Optional<DataNode> template) {
    private static final List<String> SHAPES = List.of("point", "ellipse", "capsule", "polygon", "polyline", "text");

    static TiledObject of(ImportSource source, DataNode own) {
        Optional<DataNode> template = TiledValues.text(own, "template")
                .map(path -> source.readData(ImportSource.findReferencedFile(own.file(), path)));
        return new TiledObject(
                own, template.map(root -> merged(own, root.get("object"))).orElse(own), template);
    }
    /** Reads all but the name, and the picture of a tile object. */
    <T extends PlacedShape & PropertyOwner> void readInto(T object, TiledPropertyReader properties) {
        PropertyOwner owner = object;
        properties.read(data, owner);
        TiledValues.classOf(own).or(() -> TiledValues.classOf(data)).ifPresent(owner::setClass);
        object.setAt(TiledValues.position(own, "x", "y", 0));
        object.setRotation(data.number("rotation", 0) + 0.0);
        object.setVisible(data.flag("visible", true));
        object.setOpacity(TiledValues.opacity(data));
        // A negative size reaches left or up from the object's place.
        Position size = TiledValues.position(data, "width", "height", 0);
        object.setSize(new ShapeSize(Math.abs(size.x()), Math.abs(size.y())));
        object.setAt(object.getAt()
                .plus(new Position(Math.min(0, size.x()), Math.min(0, size.y())).rotated(object.getRotation())));
        data.children().stream()
                .filter(child -> SHAPES.contains(child.name().toLowerCase(Locale.ROOT))
                        && !(child.kind() == DataNode.Kind.FLAG && child.text().equals("false")))
                .findFirst()
                .map(TiledObject::shapeOf)
                .ifPresent(object::setShape);
    }

    private static DataNode merged(DataNode own, DataNode shared) {
        DataNode properties = new DataNode(
                own.file(),
                own.line(),
                "properties",
                "",
                Stream.of(shared, own)
                        .flatMap(node -> node.childrenOf("properties").stream())
                        .toList());
        return new DataNode(
                own.file(),
                own.line(),
                own.name(),
                "",
                Stream.of(List.of(properties), own.children(), shared.children())
                        .flatMap(List::stream)
                        .toList());
    }

    private static ObjectShape shapeOf(DataNode node) {
        SpritesFactory factory = SpritesFactory.eINSTANCE;
        return switch (node.name().toLowerCase(Locale.ROOT)) {
            case "point" -> factory.createPointShape();
            case "ellipse" -> factory.createEllipseShape();
            case "capsule" -> factory.createCapsuleShape();
            case "polygon" -> path(factory.createPolygonShape(), node);
            case "polyline" -> path(factory.createPolylineShape(), node);
            default -> text(node);
        };
    }

    private static PathShape path(PathShape shape, DataNode node) {
        try {
            shape.setPoints(
                    node.kind() == DataNode.Kind.LIST
                            ? new PointList(node.children().stream()
                                    .map(point -> new Position(
                                            point.get("x").number(),
                                            point.get("y").number()))
                                    .toList())
                            : PointList.parse(node.get("points").text()));
        } catch (IllegalArgumentException e) {
            throw node.refusal("the points of a " + node.name() + " are wrong: " + e.getMessage());
        }
        return shape;
    }

    private static TextShape text(DataNode node) {
        TextShape shape = SpritesFactory.eINSTANCE.createTextShape();
        shape.setText(node.text("text", node.text()));
        TiledValues.text(node, "fontfamily").ifPresent(shape::setFont);
        shape.setFontSize(node.integer("pixelsize", 0, ImportSource.MAX_SIDE, shape.getFontSize()));
        TiledValues.colour(node, "color").ifPresent(shape::setColour);
        shape.setBold(node.flag("bold", false));
        shape.setItalic(node.flag("italic", false));
        shape.setUnderline(node.flag("underline", false));
        shape.setStrikeout(node.flag("strikeout", false));
        shape.setKerning(node.flag("kerning", true));
        shape.setWrap(node.flag("wrap", false));
        shape.setAcross(
                TextAlignment.VALUES.get(TiledValues.choice(node, "halign", "left", "center", "right", "justify")));
        shape.setDown(TextAlignment.VALUES.get(TiledValues.choice(node, "valign", "top", "center", "bottom")));
        return shape;
    }
}
