package org.inlay.interop.exporting;

import java.util.AbstractMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Ref;
import org.inlay.core.exchange.JsonText;
import org.inlay.sprites.maps.PropertyType;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.Property;
import org.inlay.sprites.model.PropertyOwner;
import org.inlay.sprites.values.Colour;

/** Spells custom properties, and the plain values of the model, in Tiled's JSON form. */
final class ExportedProperties {
    /**
     * The value of a class property. JSON holds only the members' names and values, while XML needs their types too.
     */
    static final class Members extends AbstractMap<String, Object> {
        private final List<Map<String, Object>> typed;

        Members(List<Map<String, Object>> typed) {
            this.typed = typed;
        }

        List<Map<String, Object>> typed() {
            return typed;
        }

        @Override
        public Set<Map.Entry<String, Object>> entrySet() {
            Map<String, Object> values = new LinkedHashMap<>();
            typed.forEach(member -> values.put((String) member.get("name"), member.get("value")));
            return values.entrySet();
        }
    }

    private ExportedProperties() {}

    /** Adds properties to a JSON object. One whose name the object already has is left out. */
    static void add(Map<String, Object> json, List<? extends Map<?, ?>> properties) {
        Map<Object, Map<?, ?>> byName = new LinkedHashMap<>();
        Stream.concat(in(json).stream(), properties.stream())
                .forEach(property -> byName.putIfAbsent(property.get("name"), property));
        if (!byName.isEmpty()) {
            json.put("properties", List.copyOf(byName.values()));
        }
    }

    /** Adds an owner's class, under a key, and its properties. */
    static void addClassAndProperties(Map<String, Object> json, String classKey, PropertyOwner owner) {
        if (owner.getClass_() != null) {
            json.put(classKey, owner.getClass_());
        }
        add(json, of(owner.getProperties(), owner));
    }

    /** Adds a bool property for a flag that Tiled has no place for, if the flag is set. */
    static void addFlag(Map<String, Object> json, String name, boolean isSet) {
        if (isSet) {
            add(json, List.of(JsonText.object("name", name, "type", "bool", "value", true)));
        }
    }

    /** Returns the properties of a JSON object. */
    static List<Map<?, ?>> in(Map<String, Object> json) {
        return ((List<?>) json.getOrDefault("properties", List.of()))
                .stream().<Map<?, ?>>map(property -> (Map<?, ?>) property).toList();
    }

    /** @param owner anything in the document whose objects Tiled can refer to by their ids */
    static List<Map<String, Object>> of(List<Property> properties, EObject owner) {
        return properties.stream()
                .map(property -> {
                    Map<String, Object> json =
                            switch (PropertyType.of(property)) {
                                case TEXT ->
                                    typed(property, "string", Objects.requireNonNullElse(property.getText(), ""));
                                case INTEGER -> typed(property, "int", property.getInteger());
                                case NUMBER -> typed(property, "float", property.getNumber());
                                case FLAG -> typed(property, "bool", property.isFlag());
                                case COLOUR ->
                                    typed(
                                            property,
                                            "color",
                                            property.getColour() == null
                                                    ? ""
                                                    : "#"
                                                            + HexFormat.of()
                                                                    .toHexDigits(property.getColour()
                                                                            .argb()));
                                case FILE ->
                                    typed(property, "file", Objects.requireNonNullElse(property.getFile(), ""));
                                case REF -> reference(property, owner);
                                case MEMBERS -> typed(property, "class", new Members(of(property.getMembers(), owner)));
                            };
                    if (property.getType() != null) {
                        json.put("propertytype", property.getType());
                    }
                    return json;
                })
                .toList();
    }

    /** Spells a colour as {@code #rrggbb} or {@code #aarrggbb}. */
    static String colour(Colour colour) {
        return "#" + HexFormat.of().toHexDigits(colour.argb()).substring(colour.alpha() == 255 ? 2 : 0);
    }

    /** Returns a whole number as one that JSON writes without a fraction. */
    static Number number(double value) {
        if (value == (long) value) {
            return (long) value;
        }
        return value;
    }

    private static Map<String, Object> reference(Property property, EObject owner) {
        EObject target = property.getRef();
        if (target instanceof MapObject object
                && EcoreUtil.getRootContainer(object) == EcoreUtil.getRootContainer(owner)) {
            return typed(property, "object", object.getNumber());
        }
        return target == null
                ? typed(property, "object", 0)
                : typed(property, "string", Ref.to(target).toString());
    }

    private static Map<String, Object> typed(Property property, String type, Object value) {
        return JsonText.object("name", property.getName(), "type", type, "value", value);
    }
}
