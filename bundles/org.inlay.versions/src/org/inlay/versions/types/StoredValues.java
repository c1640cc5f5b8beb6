package org.inlay.versions.types;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EEnumLiteral;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Entry;
import org.inlay.core.LocalReferences;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.types.Metamodels;

/** Tells from the documents of two versions whether a new field or literal has taken over the values of an old one. */
final class StoredValues {
    private record Value(String document, String text) {}

    private StoredValues() {}

    /** Whether most values of the old element, in the documents that both versions have, are values of the new one. */
    static boolean areKept(Project before, ENamedElement old, Project after, ENamedElement now) {
        Set<String> remaining = documentsWith(after, now).map(Ref::name).collect(Collectors.toSet());
        List<Value> earlier = valuesOf(before, old).stream()
                .filter(value -> remaining.contains(value.document()))
                .toList();
        return !earlier.isEmpty()
                && 2 * earlier.stream().filter(valuesOf(after, now)::contains).count() > earlier.size();
    }

    private static Set<Value> valuesOf(Project project, ENamedElement element) {
        Set<Value> values = new HashSet<>();
        for (Ref document : documentsWith(project, element).toList()) {
            project.resolve(document).stream()
                    .flatMap(root -> ModelAnnotations.objects(root).stream())
                    .flatMap(object -> textsIn(object, element))
                    .forEach(text -> values.add(new Value(document.name(), text)));
        }
        return values;
    }

    /** A literal has no value of its own, so each use of it gives an empty text. */
    private static Stream<String> textsIn(EObject object, ENamedElement element) {
        return fieldsWith(object.eClass(), element)
                .filter(object::eIsSet)
                .flatMap(field -> ModelAnnotations.values(object, field).stream()
                        .filter(value -> field == element || value == element)
                        .map(value -> field == element ? textOf(field, value) : ""));
    }

    private static String textOf(EStructuralFeature field, Object value) {
        if (value instanceof EEnumLiteral literal) {
            return String.valueOf(literal.getValue()); // its name may have changed too
        }
        if (value instanceof EObject object) {
            return ModelAnnotations.isContainment(field) ? LocalReferences.nameOf(object) : Ref.textOf(object);
        }
        return String.valueOf(value);
    }

    private static Stream<Ref> documentsWith(Project project, ENamedElement element) {
        return Metamodels.typesHolding(
                        project.types(),
                        eClass -> fieldsWith(eClass, element).findAny().isPresent())
                .flatMap(type -> project.index().entries(type).stream())
                .map(Entry::ref);
    }

    /** The fields of a class that are the element, or can hold it if it is a literal. */
    private static Stream<EStructuralFeature> fieldsWith(EClass eClass, ENamedElement element) {
        return eClass.getEAllStructuralFeatures().stream()
                .filter(field -> element instanceof EEnumLiteral literal
                        ? field.getEType() == literal.getEEnum()
                        : field == element);
    }
}
