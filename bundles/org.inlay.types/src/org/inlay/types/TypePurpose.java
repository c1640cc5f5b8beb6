package org.inlay.types;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.inlay.core.ResourceTypes;

/** What a class in a project's metamodel is for. */
public enum TypePurpose {
    DOCUMENT("Type of document", "", "Each one is a file of its own, such as an item or a quest."),
    COMPONENT("Component for entities", "urn:inlay:levels#//Component", "Any entity can be given it, such as loot."),
    MAP_OBJECT(
            "Kind of map object",
            "urn:inlay:sprites#//ObjectShape",
            "Fields for areas on maps, such as a chest or a trap."),
    EVENT(
            "Kind of level event",
            "urn:inlay:levels#//EventContent",
            "Something that happens in a level, such as a quake.");

    private final String label;
    private final String base;
    private final String description;

    TypePurpose(String label, String base, String description) {
        this.label = label;
        this.base = base;
        this.description = description;
    }

    /** Returns the purposes whose plug-ins are installed. */
    public static List<TypePurpose> available(ResourceTypes types) {
        return Stream.of(values())
                .filter(purpose -> purpose == DOCUMENT || purpose.baseIn(types).isPresent())
                .toList();
    }

    /** Returns a class's purpose, or empty if it is only a group of fields. */
    public static Optional<TypePurpose> of(ResourceTypes types, EClass eClass) {
        return types.of(eClass)
                .map(type -> DOCUMENT)
                .or(() -> Stream.of(values())
                        .filter(purpose -> purpose.baseIn(types)
                                .filter(found -> found.isSuperTypeOf(eClass))
                                .isPresent())
                        .findFirst());
    }

    public String label() {
        return label;
    }

    public String description() {
        return description;
    }

    /** The URI of the class that must be extended. It is empty for a type of document. */
    String base() {
        return base;
    }

    Optional<EClass> baseIn(ResourceTypes types) {
        return types.metamodels().stream()
                .filter(model -> base.startsWith(model.getNsURI() + "#"))
                .findFirst()
                .map(model -> (EClass) model.getEClassifier(base.substring(base.lastIndexOf('/') + 1)));
    }
}
