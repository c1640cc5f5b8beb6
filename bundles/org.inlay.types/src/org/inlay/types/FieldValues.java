package org.inlay.types;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EEnumLiteral;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Draft;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Workers;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.Scalars;
import org.inlay.core.internal.types.Metamodels;
import org.inlay.core.problems.Refusal;
import org.inlay.refactoring.types.TypeElement;

/** Reads and keeps the values that saved documents have for one field of a project's own type. */
public final class FieldValues {
    private FieldValues() {}

    /**
     * Returns the different texts that a field has, in the order of the documents. They make a start for a choice's
     * options.
     */
    public static List<String> distinct(Project project, TypeElement name) {
        EStructuralFeature field = (EStructuralFeature) name.in(project.types());
        return Workers.inTurn("Reading documents", documentsWith(project, name), entry -> project.resolve(entry.ref()))
                .stream()
                .flatMap(Optional::stream)
                .flatMap(root -> owners(root, field).stream())
                .filter(owner -> owner.eIsSet(field))
                .flatMap(owner -> ModelAnnotations.values(owner, field).stream())
                .filter(value -> value instanceof String || value instanceof Number || value instanceof EEnumLiteral)
                .map(Object::toString)
                .distinct()
                .toList();
    }

    /** Returns the documents of the types that can hold a field. */
    static List<Entry> documentsWith(Project project, TypeElement name) {
        EClass owner = ((EStructuralFeature) name.in(project.types())).getEContainingClass();
        return Metamodels.typesHolding(project.types(), owner::isSuperTypeOf)
                .flatMap(type -> project.index().entries(type).stream())
                .toList();
    }

    /**
     * Writes a field's old default into each document that relied on it.
     *
     * @param after the project with the new default
     * @throws Refusal if one of the documents cannot be read
     */
    static ChangeSet keepOldDefault(Project before, Project after, TypeElement name, String label) {
        EStructuralFeature old = (EStructuralFeature) name.in(before.types());
        EStructuralFeature field = (EStructuralFeature) name.in(after.types());
        Object value = Scalars.parse(
                (EDataType) field.getEType(),
                EcoreUtil.convertToString((EDataType) old.getEType(), old.getDefaultValue()));
        Draft draft = after.draft();
        for (Entry document : Workers.over("Changing documents", documentsWith(before, name))) {
            List<EObject> owners = owners(before.get(document.ref()), old);
            if (owners.stream().anyMatch(owner -> !owner.eIsSet(old))) {
                List<EObject> copies = owners(draft.edit(document.ref(), EObject.class), field);
                IntStream.range(0, owners.size())
                        .filter(index -> !owners.get(index).eIsSet(old))
                        .forEach(index -> copies.get(index).eSet(field, value));
            }
        }
        return draft.changes(label);
    }

    private static List<EObject> owners(EObject root, EStructuralFeature field) {
        return ModelAnnotations.objects(root).stream()
                .filter(field.getEContainingClass()::isInstance)
                .toList();
    }
}
