package org.inlay.refactoring.types;

import java.util.Map;
import java.util.TreeMap;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EcorePackage;
import org.inlay.core.ResourceTypes;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/** The names by which people call the types of fields. */
public final class FieldTypes {
    private static final Map<String, EClassifier> PLAIN = new TreeMap<>(Map.of(
            "text", EcorePackage.Literals.ESTRING,
            "integer", EcorePackage.Literals.EINT,
            "long", EcorePackage.Literals.ELONG,
            "float", EcorePackage.Literals.EFLOAT,
            "number", EcorePackage.Literals.EDOUBLE,
            "boolean", EcorePackage.Literals.EBOOLEAN,
            "resource", EcorePackage.Literals.EOBJECT));

    private FieldTypes() {}

    /**
     * Returns a plain type such as {@code integer}, the class of a resource type, or a class or enumeration of the
     * project.
     *
     * @throws Refusal if the name is none of these
     */
    public static EClassifier named(ResourceTypes types, String name) {
        if (PLAIN.containsKey(name) || types.find(name).isPresent()) {
            return PLAIN.containsKey(name) ? PLAIN.get(name) : types.get(name).eClass();
        }
        TypeElement element = TypeElement.parse(name);
        if (element.member().isEmpty()
                && TypeElement.classifiers(types).anyMatch(own -> own.getName().equals(element.classifier()))) {
            return (EClassifier) element.in(types);
        }
        throw Refusal.badInput(
                "a field cannot be of the type " + Wording.quote(name) + "; use " + String.join(", ", PLAIN.keySet())
                        + ", a resource type such as sprite, or a class or an enumeration of the project");
    }

    static String nameOf(EClassifier type) {
        return PLAIN.keySet().stream()
                .filter(name -> PLAIN.get(name) == type)
                .findFirst()
                .orElse(type.getName());
    }
}
