package org.inlay.godot.maps;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.inlay.core.Ref;
import org.inlay.godot.GodotText;
import org.inlay.sprites.maps.PropertyType;
import org.inlay.sprites.model.Property;
import org.inlay.sprites.model.PropertyOwner;

/** Spells a class and custom properties as Godot's values. */
final class GodotProperties {
    private GodotProperties() {}
    /** Sets the metadata {@code class} and {@code properties}, where there are any. */
    static void setMetadata(GodotText.Section section, PropertyOwner owner) {
        if (owner.getClass_() != null) {
            section.set("metadata/class", owner.getClass_());
        }
        if (!owner.getProperties().isEmpty()) {
            section.set("metadata/properties", of(owner.getProperties()));
        }
    }

    static Map<String, Object> of(List<Property> properties) {
        Map<String, Object> values = new LinkedHashMap<>();
        properties.forEach(property -> values.put(property.getName(), valueOf(property)));
        return values;
    }

    private static Object valueOf(Property property) {
        return switch (PropertyType.of(property)) {
            case TEXT -> Objects.requireNonNullElse(property.getText(), "");
            case INTEGER -> Long.valueOf(property.getInteger());
            case NUMBER -> Double.valueOf(property.getNumber());
            case FLAG -> property.isFlag();
            case COLOUR ->
                property.getColour() == null
                        ? null
                        : GodotText.colour(property.getColour().argb());
            case FILE -> Objects.requireNonNullElse(property.getFile(), "");
            case REF ->
                property.getRef() == null ? null : Ref.to(property.getRef()).toString();
            case MEMBERS -> of(property.getMembers());
        };
    }
}
