package org.inlay.sprites.maps;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.sprites.model.Property;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.values.Colour;

/** The types of a custom property's value. Each is stored in a feature of its own. */
public enum PropertyType {
    TEXT(SpritesPackage.Literals.PROPERTY__TEXT),
    INTEGER(SpritesPackage.Literals.PROPERTY__INTEGER),
    NUMBER(SpritesPackage.Literals.PROPERTY__NUMBER),
    FLAG(SpritesPackage.Literals.PROPERTY__FLAG),
    COLOUR(SpritesPackage.Literals.PROPERTY__COLOUR),
    FILE(SpritesPackage.Literals.PROPERTY__FILE),
    REF(SpritesPackage.Literals.PROPERTY__REF),
    MEMBERS(SpritesPackage.Literals.PROPERTY__MEMBERS);

    private final EStructuralFeature feature;

    PropertyType(EStructuralFeature feature) {
        this.feature = feature;
    }

    /** Returns a property's type. One with no value counts as text. */
    public static PropertyType of(Property property) {
        return allOf(property).stream().findFirst().orElse(TEXT);
    }

    /** Returns the types for which a property has a value. A valid property has at most one. */
    public static List<PropertyType> allOf(Property property) {
        return Stream.of(values()).filter(type -> property.eIsSet(type.feature)).toList();
    }

    public EStructuralFeature feature() {
        return feature;
    }

    /** Creates a property of this type, with its empty or zero value. */
    public Property create(String name) {
        return create(
                name,
                switch (this) {
                    case TEXT, FILE -> "";
                    case COLOUR -> new Colour(-1);
                    case MEMBERS -> List.of();
                    case INTEGER, NUMBER, FLAG, REF -> feature.getDefaultValue();
                });
    }

    /** Creates a property of this type with a value. */
    public Property create(String name, Object value) {
        Property property = SpritesFactory.eINSTANCE.createProperty();
        property.setName(name);
        property.eSet(feature, value);
        return property;
    }
}
