package org.inlay.interop.exporting;

import java.util.Map;
import java.util.Objects;
import org.inlay.core.Kinds;
import org.inlay.core.exchange.JsonText;
import org.inlay.sprites.model.CapsuleShape;
import org.inlay.sprites.model.EllipseShape;
import org.inlay.sprites.model.ObjectShape;
import org.inlay.sprites.model.PathShape;
import org.inlay.sprites.model.PlacedShape;
import org.inlay.sprites.model.PointShape;
import org.inlay.sprites.model.PropertyOwner;
import org.inlay.sprites.model.TextShape;

/** Spells the place and the geometry of a map object or a collision shape in Tiled's JSON form. */
final class TiledShapes {
    private TiledShapes() {}

    /**
     * Returns a shape as a Tiled object. A picture or a contributed kind gives a rectangle, to which the caller adds
     * its tile.
     */
    static <T extends PlacedShape & PropertyOwner> Map<String, Object> of(T placed, int id, String name) {
        Map<String, Object> json = JsonText.object(
                "id",
                id,
                "name",
                name,
                "type",
                "",
                "x",
                ExportedProperties.number(placed.getAt().x()),
                "y",
                ExportedProperties.number(placed.getAt().y()));
        setSize(json, placed.getSize().width(), placed.getSize().height());
        json.put("rotation", ExportedProperties.number(placed.getRotation()));
        json.put("visible", placed.isVisible());
        if (placed.getOpacity() != 1) {
            json.put("opacity", ExportedProperties.number(placed.getOpacity()));
        }
        ExportedProperties.addClassAndProperties(json, "type", placed);
        ObjectShape shape = placed.getShape();
        if (shape instanceof PathShape path) {
            json.put(
                    Kinds.nameOf(shape),
                    path.getPoints().points().stream()
                            .map(point -> JsonText.object(
                                    "x",
                                    ExportedProperties.number(point.x()),
                                    "y",
                                    ExportedProperties.number(point.y())))
                            .toList());
        } else if (shape instanceof PointShape || shape instanceof EllipseShape || shape instanceof CapsuleShape) {
            json.put(Kinds.nameOf(shape), true);
        } else if (shape instanceof TextShape text) {
            json.put("text", text(text));
        }
        return json;
    }

    static void setSize(Map<String, Object> json, double width, double height) {
        json.put("width", ExportedProperties.number(width));
        json.put("height", ExportedProperties.number(height));
    }

    private static Map<String, Object> text(TextShape text) {
        Map<String, Object> json = JsonText.object(
                "text",
                Objects.requireNonNullElse(text.getText(), ""),
                "fontfamily",
                text.getFont(),
                "pixelsize",
                text.getFontSize(),
                "color",
                ExportedProperties.colour(text.getColour()),
                "bold",
                text.isBold(),
                "italic",
                text.isItalic(),
                "underline",
                text.isUnderline(),
                "strikeout",
                text.isStrikeout(),
                "kerning",
                text.isKerning(),
                "wrap",
                text.isWrap());
        json.put(
                "halign",
                switch (text.getAcross()) {
                    case START -> "left";
                    case CENTRE -> "center";
                    case END -> "right";
                    case JUSTIFY -> "justify";
                });
        json.put(
                "valign",
                switch (text.getDown()) {
                    case START, JUSTIFY -> "top";
                    case CENTRE -> "center";
                    case END -> "bottom";
                });
        return json;
    }
}
