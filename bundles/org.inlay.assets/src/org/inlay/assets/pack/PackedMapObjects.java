package org.inlay.assets.pack;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.inlay.core.Kinds;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.exchange.JsonText;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.maps.ObjectKinds;
import org.inlay.sprites.maps.PropertyType;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.ObjectLayer;
import org.inlay.sprites.model.ObjectShape;
import org.inlay.sprites.model.PathShape;
import org.inlay.sprites.model.PictureShape;
import org.inlay.sprites.model.Property;
import org.inlay.sprites.model.TextShape;
import org.inlay.sprites.resolved.LayerStyle;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Reals;

/** The {@code objects} of a world map's file in the pack. */
final class PackedMapObjects {
    private PackedMapObjects() {}

    /**
     * Lists the objects of all layers. Their places are from the top left of the map's picture, as those of the draws
     * are.
     */
    static List<Map<String, Object>> of(ResolvedMap map) {
        PixelArea bounds = map.bounds();
        return MapLayers.all(map.model(), ObjectLayer.class).stream()
                .flatMap(layer -> {
                    Position origin = LayerStyle.of(layer).offset().minus(new Position(bounds.x(), bounds.y()));
                    return layer.getObjects().stream()
                            .map(object -> object(
                                    map.art().project(),
                                    layer,
                                    object,
                                    object.getAt().plus(origin)));
                })
                .toList();
    }

    private static Map<String, Object> object(Project project, ObjectLayer layer, MapObject object, Position place) {
        ObjectShape shape = object.getShape();
        Map<String, Object> json = JsonText.object(
                "number",
                object.getNumber(),
                "name",
                MapObjects.title(object),
                "class",
                Objects.requireNonNullElse(object.getClass_(), ""),
                "layer",
                layer.getName(),
                "place",
                pair(place.x(), place.y()),
                "size",
                pair(object.getSize().width(), object.getSize().height()),
                "rotation",
                plain(object.getRotation()),
                "solid",
                MapObjects.isSolid(object),
                "shape",
                shape == null ? "rectangle" : Kinds.nameOf(shape));
        if (shape instanceof PathShape path) {
            json.put(
                    "points",
                    path.getPoints().points().stream()
                            .map(point -> pair(point.x(), point.y()))
                            .toList());
        } else if (shape instanceof TextShape text) {
            json.put("text", text.getText());
        } else if (shape instanceof PictureShape picture) {
            json.put("art", Ref.to(picture.getArt()));
            json.put("flip", picture.getFlip());
        }
        Map<String, Object> properties =
                properties(ObjectKinds.ask(shape, kind -> Optional.of(kind.asProperties(project, shape)))
                        .orElse(List.of()));
        properties.putAll(properties(object.getProperties()));
        json.put("properties", properties);
        return json;
    }

    private static Map<String, Object> properties(List<Property> properties) {
        Map<String, Object> json = new LinkedHashMap<>();
        for (Property property : properties) {
            PropertyType type = PropertyType.of(property);
            json.put(
                    property.getName(),
                    switch (type) {
                        case TEXT -> Objects.requireNonNullElse(property.getText(), "");
                        case NUMBER -> plain(property.getNumber());
                        case MEMBERS -> properties(property.getMembers());
                        case REF ->
                            property.getRef() instanceof MapObject object
                                    ? MapObjects.refByNumber(object)
                                    : Optional.ofNullable(property.getRef())
                                            .map(Ref::to)
                                            .orElse(null);
                        case INTEGER, FLAG, COLOUR, FILE -> property.eGet(type.feature());
                    });
        }
        return json;
    }

    private static List<BigDecimal> pair(double first, double second) {
        return List.of(plain(first), plain(second));
    }

    private static BigDecimal plain(double number) {
        return new BigDecimal(Reals.format(number));
    }
}
