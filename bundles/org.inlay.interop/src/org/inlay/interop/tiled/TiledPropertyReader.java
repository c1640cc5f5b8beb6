package org.inlay.interop.tiled;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import org.inlay.core.Names;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Wording;
import org.inlay.interop.files.DataNode;
import org.inlay.interop.files.ImportSource;
import org.inlay.sprites.maps.PropertyType;
import org.inlay.sprites.model.Property;
import org.inlay.sprites.model.PropertyOwner;
import org.inlay.sprites.model.SpritesFactory;

/** Reads the classes and custom properties of one Tiled file. */
final class TiledPropertyReader {
    private final ImportSource source;
    private final BiPredicate<Property, String> linker;
    /** For a tileset, whose properties can refer to no object. */
    TiledPropertyReader(ImportSource source) {
        this(source, (property, id) -> false);
    }
    /** @param linker makes a property refer to the object with an id, and returns false if there is none */
    TiledPropertyReader(ImportSource source, BiPredicate<Property, String> linker) {
        this.source = source;
        this.linker = linker;
    }

    void read(DataNode node, PropertyOwner owner) {
        TiledValues.text(node, "class").ifPresent(owner::setClass);
        read(node.childrenOf("properties"), owner.getProperties());
    }
    /** Of several properties with one name the last counts, as in Tiled. */
    private void read(List<DataNode> nodes, List<Property> properties) {
        Map<String, DataNode> named = new LinkedHashMap<>();
        nodes.forEach(node -> named.put(isTyped(node) ? node.get("name").text() : node.name(), node));
        named.forEach((name, node) -> properties.add(isTyped(node) ? typed(name, node) : untyped(name, node)));
    }

    private static boolean isTyped(DataNode node) {
        return node.kind() == DataNode.Kind.OBJECT
                ? node.name().isEmpty()
                : !node.children().isEmpty();
    }

    private Property typed(String name, DataNode node) {
        Property property = PropertyType.TEXT.create(name);
        property.unsetText();
        DataNode value =
                node.find("value").orElse(new DataNode(node.file(), node.line(), "value", node.text(), List.of()));
        TiledValues.text(node, "propertytype").ifPresent(property::setType);
        switch (node.keyword("type", "string")) {
            case "string" -> property.setText(value.text());
            case "int" -> property.setInteger(wholeNumber(value));
            case "float" -> property.setNumber(value.text().isBlank() ? 0 : value.number());
            case "bool" ->
                property.setFlag(!value.text().isBlank()
                        && new DataNode(node.file(), node.line(), "", "", List.of(value)).flag("value", false));
            case "color" -> property.setColour(TiledValues.colour(value).orElse(null));
            case "file" -> property.setFile(pathOf(value));
            case "object" -> link(property, value);
            case "class" -> {
                property.getMembers().clear();
                read(node.childrenOf("properties"), property.getMembers());
                value.children().forEach(member -> property.getMembers().add(untyped(member.name(), member)));
            }
            case "list" -> {
                source.warn(
                        node.location(),
                        "the list " + Wording.quote(name)
                                + " becomes a property whose members are named 0, 1 and so on");
                property.getMembers().clear();
                node.items("value", "item")
                        .forEach(item -> property.getMembers()
                                .add(typed(String.valueOf(property.getMembers().size()), item)));
            }
            default -> {
                source.warn(
                        node.location(),
                        "the property " + Wording.quote(name) + " becomes text, since its type "
                                + Wording.quote(node.text("type", "")) + " is unknown");
                property.setText(value.text());
            }
        }
        return property;
    }
    /** JSON gives no types for the members of a class, so each gets the type in which its value is written. */
    private Property untyped(String name, DataNode value) {
        Property property = SpritesFactory.eINSTANCE.createProperty();
        property.setName(name);
        switch (value.kind()) {
            case FLAG -> property.setFlag(Boolean.parseBoolean(value.text()));
            case NUMBER -> {
                if (value.text().matches("-?\\d{1,18}")) {
                    property.setInteger(wholeNumber(value));
                } else {
                    property.setNumber(value.number());
                }
            }
            case OBJECT -> {
                property.getMembers().clear();
                value.children().forEach(member -> property.getMembers().add(untyped(member.name(), member)));
            }
            case LIST -> {
                return typed(
                        name,
                        new DataNode(
                                value.file(),
                                value.line(),
                                "",
                                "",
                                List.of(
                                        new DataNode(value.file(), value.line(), "type", "list", List.of()),
                                        new DataNode(value.file(), value.line(), "value", "", value.children()))));
            }
            default -> property.setText(value.text());
        }
        return property;
    }

    private void link(Property property, DataNode value) {
        long id = wholeNumber(value);
        property.setRef(null);
        if (id != 0 && !linker.test(property, String.valueOf(id))) {
            source.warn(
                    value.location(),
                    "the property " + Wording.quote(property.getName()) + " becomes the number " + id
                            + ", since no object has that id");
            property.unsetRef();
            property.setInteger(id);
        }
    }
    /** A path in a template starts from the template's folder, and is made to start from the map's. */
    private String pathOf(DataNode value) {
        String path = value.text();
        return path.isEmpty()
                        || path.matches("(?s)(/|\\w+:).*")
                        || value.file().getParent().equals(source.main().getParent())
                        || !value.file().getRoot().equals(source.main().getRoot())
                ? path
                : Names.beside(new Folder(source.main().getParent()).pathOf(value.file()), path);
    }

    private static long wholeNumber(DataNode value) {
        try {
            return value.text().isBlank()
                    ? 0
                    : Long.parseLong(value.text().strip().replaceFirst("\\.0*$", ""));
        } catch (NumberFormatException e) {
            throw value.refusal("a property's value must be a whole number, not " + Wording.quote(value.text()));
        }
    }
}
