package org.inlay.sprites.internal;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Findings;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.core.Rule;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.maps.ObjectKinds;
import org.inlay.sprites.maps.PropertyType;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.ObjectShape;
import org.inlay.sprites.model.PathShape;
import org.inlay.sprites.model.PictureShape;
import org.inlay.sprites.model.PlacedShape;
import org.inlay.sprites.model.Property;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesPackage;

/** A map's objects need names that references can use and shapes that can be drawn, and each property has one value. */
public final class MapObjectRule implements Rule {
    @Override
    public void check(EObject root, Findings findings) {
        BlockMap map = (BlockMap) root;
        Set<String> names = new HashSet<>();
        checkProperties(map.getProperties(), findings);
        MapLayers.all(map).forEach(layer -> checkProperties(layer.getProperties(), findings));
        for (MapObject object : MapObjects.all(map)) {
            String name = object.getName();
            if (name != null && (!ResourceEdits.isPartName(name) || !names.add(Names.key(name)))) {
                findings.error(
                        object,
                        SpritesPackage.Literals.NUMBERED_OBJECT__NAME,
                        "map-object",
                        ResourceEdits.isPartName(name)
                                ? "another object of this map is named " + Wording.quote(name)
                                : Wording.quote(name)
                                        + " cannot name an object: start with a letter, and use letters, digits, _, . and -");
                findings.offer("Make it the object's label", object, MapObject.class, copy -> {
                    copy.setLabel(name);
                    copy.setName(null);
                });
            }
            if (object.getNumber() < 0) {
                findings.error(
                        object,
                        SpritesPackage.Literals.NUMBERED_OBJECT__NUMBER,
                        "map-object",
                        "an object's number cannot be less than 0");
            }
            checkShape(object, findings);
            checkProperties(object.getProperties(), findings);
        }
    }

    static void checkShape(PlacedShape placed, Findings findings) {
        ObjectShape shape = placed.getShape();
        if (placed.getSize().width() < 0 || placed.getSize().height() < 0) {
            findings.error(
                    placed, SpritesPackage.Literals.PLACED_SHAPE__SIZE, "map-object", "a size cannot be less than 0");
        }
        if (shape instanceof PictureShape picture
                && !(picture.getArt() instanceof Sprite || picture.getArt() instanceof Animation)) {
            findings.error(
                    shape,
                    "map-object",
                    "a picture is a sprite or an animation, and " + Ref.to(picture.getArt()) + " is neither");
        }
        if (shape instanceof PathShape path && path.getPoints().points().size() < 2) {
            findings.warning(shape, "map-object", "a line or a polygon with fewer than two points shows nothing");
        }
        ObjectKinds.ask(shape, kind -> {
            kind.check(shape, findings);
            return Optional.empty();
        });
    }

    static void checkProperties(List<Property> properties, Findings findings) {
        for (Property property : properties) {
            List<PropertyType> types = PropertyType.allOf(property);
            if (types.size() > 1) {
                findings.error(
                        property,
                        "bad-value",
                        "the property " + Wording.quote(property.getName()) + " has "
                                + types.stream()
                                        .map(type -> type.feature().getName())
                                        .collect(Collectors.joining(" and "))
                                + "; keep one");
            }
            checkProperties(property.getMembers(), findings);
        }
    }
}
