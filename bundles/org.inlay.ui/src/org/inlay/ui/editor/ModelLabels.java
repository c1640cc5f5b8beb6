package org.inlay.ui.editor;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Kinds;
import org.inlay.core.LocalReferences;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.problems.Wording;

/** Display labels for any model's features and objects, derived from the metamodel. */
public final class ModelLabels {
    private ModelLabels() {}

    /** {@code frameTime} gives "Frame time". */
    public static String of(ENamedElement element) {
        return ofName(element.getName());
    }

    /** Turns any camel-case name, such as a kind's, into capitalised words. */
    public static String ofName(String name) {
        if (name.isEmpty() || name.equals("ai")) {
            return name.toUpperCase(Locale.ROOT);
        }
        String words = Wording.label(name);
        return Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    /** Whether an object is written in its document under the name of its kind. */
    public static boolean isWrittenByKind(EObject object) {
        return object.eContainmentFeature() != null
                && ModelAnnotations.hasKinds(object.eContainmentFeature())
                && ModelAnnotations.keyOf(object.eContainmentFeature()).isEmpty();
    }

    /** Labels an object by the first that it has of: a kind, a name, a key, a text, a reference. */
    public static String of(Project project, EObject object) {
        if (isWrittenByKind(object)) {
            return ofName(Kinds.nameOf(object))
                    + Kinds.qualifierOf(object).map(name -> " " + name).orElse("");
        }
        if (project.types().of(object.eClass()).isPresent()) {
            return Ref.to(object).name();
        }
        return Optional.ofNullable(object.eContainmentFeature())
                .flatMap(ModelAnnotations::keyOf)
                .map(key -> value(object, key))
                .or(() -> object.eClass().getEAllAttributes().stream()
                        .filter(attribute -> attribute.getEType() == EcorePackage.Literals.ESTRING)
                        .flatMap(attribute ->
                                value(object, attribute).strip().lines().limit(1))
                        .findFirst())
                .or(() -> object.eClass().getEAllReferences().stream()
                        .filter(reference -> !reference.isContainment() && object.eIsSet(reference))
                        .findFirst()
                        .map(reference -> value(object, reference)))
                .orElseGet(() -> of(object.eClass()));
    }

    /** A feature's value as it is written in a document; empty if it is not set. */
    static String value(EObject object, EStructuralFeature feature) {
        if (feature.isUnsettable() && !object.eIsSet(feature)) {
            return "";
        }
        return ModelAnnotations.values(object, feature).stream()
                .filter(Objects::nonNull)
                .map(value -> feature instanceof EAttribute attribute
                        ? EcoreUtil.convertToString(attribute.getEAttributeType(), value)
                        : Ref.isResource((EObject) value)
                                ? Ref.to((EObject) value).shortForm()
                                : LocalReferences.nameOf((EObject) value))
                .collect(Collectors.joining(", "));
    }
}
