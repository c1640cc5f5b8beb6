package org.inlay.interop.ldtk;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.problems.Wording;
import org.inlay.interop.art.ImportedMap;
import org.inlay.interop.files.DataNode;
import org.inlay.sprites.maps.PropertyType;
import org.inlay.sprites.model.Property;
import org.inlay.sprites.model.PropertyOwner;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.SpritesPackage;

/** Turns the fields of a level, and of its entities, into properties. */
final class LdtkFields {
    private static final Pattern ARRAY = Pattern.compile("Array<([^<>]+)>");
    private static final Pattern ENUM = Pattern.compile("(?:Local|Extern)Enum\\.(.+)");
    private final LdtkDefinitions definitions;
    private final ImportedMap map;
    private final Map<String, String> entityLevels;

    /** @param entityLevels the iid of each entity's level, by the entity's iid */
    LdtkFields(LdtkDefinitions definitions, ImportedMap map, Map<String, String> entityLevels) {
        this.definitions = definitions;
        this.map = map;
        this.entityLevels = entityLevels;
    }

    void copy(DataNode from, PropertyOwner to) {
        from.childrenOf("fieldInstances")
                .forEach(field -> LdtkValues.add(
                        to,
                        property(
                                field,
                                field.get("__identifier").text(),
                                field.get("__type").text(),
                                field.find("__value"))));
    }

    /** Returns a list as members that are named by their positions, from 0. */
    Property array(DataNode field, String name, String itemType, List<DataNode> items) {
        Property array = PropertyType.MEMBERS.create(name);
        array.setType("Array");
        array.getMembers()
                .addAll(IntStream.range(0, items.size())
                        .mapToObj(index -> property(
                                field,
                                String.valueOf(index),
                                itemType,
                                Optional.of(items.get(index)).filter(item -> item.kind() != DataNode.Kind.NULL)))
                        .toList());
        return array;
    }

    private Property property(DataNode field, String name, String type, Optional<DataNode> value) {
        Matcher array = ARRAY.matcher(type);
        if (array.matches()) {
            return array(
                    field, name, array.group(1), value.map(LdtkValues::items).orElse(List.of()));
        }
        Matcher enumeration = ENUM.matcher(type);
        Property property = value.map(given -> typed(field, name, enumeration.matches() ? "String" : type, given))
                .orElseGet(() -> withoutValue(name, type));
        if (enumeration.matches()) {
            property.setType(enumeration.group(1));
        }
        return property;
    }

    private static Property withoutValue(String name, String type) {
        if (type.equals("EntityRef")) {
            return PropertyType.REF.create(name);
        }
        Property property = SpritesFactory.eINSTANCE.createProperty();
        property.setName(name);
        property.setType(type);
        return property;
    }

    private Property typed(DataNode field, String name, String type, DataNode value) {
        // As the only child of a node, the value is read and refused under the field's name.
        String key = field.text("__identifier", name);
        DataNode holder = new DataNode(
                value.file(),
                value.line(),
                "",
                "",
                List.of(new DataNode(value.file(), value.line(), key, value.text(), value.children())));
        return switch (type) {
            case "Int" -> LdtkValues.integer(name, holder.integer(key, Integer.MIN_VALUE, Integer.MAX_VALUE));
            case "Float" -> PropertyType.NUMBER.create(name, holder.number(key, 0));
            case "Bool" -> PropertyType.FLAG.create(name, holder.flag(key, false));
            case "String", "Multilines" -> LdtkValues.text(name, value.text());
            case "Color" -> PropertyType.COLOUR.create(name, LdtkValues.colour(value));
            case "FilePath" -> PropertyType.FILE.create(name, value.text());
            case "Point" -> integers(name, type, value, "cx", "cy");
            case "Tile" ->
                definitions
                        .celOf(value)
                        .map(cel -> linked(name, new ImportedMap.CelTarget(cel)))
                        .orElseGet(() -> integers(name, type, value, "tilesetUid", "x", "y", "w", "h"));
            case "EntityRef" -> entityRef(key, name, value);
            default -> {
                definitions.warnOnce(
                        field,
                        "the values of fields of the type " + Wording.quote(type)
                                + " are left out, since that type is unknown");
                yield withoutValue(name, type);
            }
        };
    }

    private Property entityRef(String field, String name, DataNode value) {
        String entity = value.get("entityIid").text();
        if (entityLevels.containsKey(entity)) {
            return linked(name, new ImportedMap.ObjectTarget(entityLevels.get(entity), entity));
        }
        definitions
                .source()
                .warn(
                        value.location(),
                        "the field " + Wording.quote(field) + " is left empty, since no level has the entity "
                                + Wording.quote(entity));
        return PropertyType.REF.create(name);
    }

    private Property linked(String name, ImportedMap.Target target) {
        Property property = PropertyType.REF.create(name);
        map.link(property, SpritesPackage.Literals.PROPERTY__REF, target);
        return property;
    }

    private static Property integers(String name, String type, DataNode value, String... keys) {
        Property property = PropertyType.MEMBERS.create(
                name,
                Stream.of(keys)
                        .map(key -> LdtkValues.integer(key, value.integer(key, Integer.MIN_VALUE, Integer.MAX_VALUE)))
                        .toList());
        property.setType(type);
        return property;
    }
}
