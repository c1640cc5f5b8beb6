package org.inlay.refactoring.types;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EModelElement;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.internal.model.FormerNames;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.YamlAnnotations;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/** Renames and removes fields. */
final class FieldChanges {
    private FieldChanges() {}

    static void rename(TypeMigration migration, EStructuralFeature field, String name) {
        if (ModelAnnotations.role(field).equals(Optional.of(ModelAnnotations.Role.LOCAL_ID))) {
            throw Refusal.of("ids.log records the ids of " + TypeElement.of(field)
                    + " under that name, so it cannot be renamed");
        }
        for (EClass owner : owners(migration, field)) {
            List<EStructuralFeature> others = owner.getEAllStructuralFeatures().stream()
                    .filter(other -> other != field)
                    .toList();
            if (others.stream().anyMatch(other -> other.getName().equalsIgnoreCase(name))
                    || FormerNames.find(others, name).isPresent()) {
                throw Refusal.of(owner.getName() + " has a field that is or was named " + Wording.quote(name)
                        + "; choose another name");
            }
        }
        migration.textOf(field).set(field, "name", name);
        if (namesTargetsByConvention(migration, field)) {
            migration.textOf(field).setDetail(field, "role", "name");
        }
        renameInAnnotations(migration, field, name);
        keyedBy(migration, field)
                .forEach(list -> migration
                        .textOf(list)
                        .retarget(
                                list,
                                "eKeys",
                                list.getEKeys().indexOf(field),
                                "//" + field.getEContainingClass().getName() + "/" + name));
        migration.editDocuments(
                field.getEContainingClass()::isSuperTypeOf,
                text -> text.valuesOf(field)
                        .forEach(value -> text.keyOf(value).ifPresent(key -> text.edit.respell(key, name))));
    }

    static void remove(TypeMigration migration, EStructuralFeature field) {
        removeFromMetamodel(migration, field);
        migration.editDocuments(field.getEContainingClass()::isSuperTypeOf, text -> removeValues(text, field));
    }

    static void removeFromMetamodel(TypeMigration migration, EStructuralFeature field) {
        keyedBy(migration, field).findFirst().ifPresent(list -> {
            throw Refusal.of(TypeElement.of(field) + " is the key of the entries in " + TypeElement.of(list)
                    + "; remove that list first");
        });
        ClassChanges.keepRootClasses(migration, field);
        renameInAnnotations(migration, field, "");
        migration.textOf(field).remove(field);
    }

    static void removeValues(DocumentText text, EStructuralFeature field) {
        text.valuesOf(field).forEach(value -> text.remove(value.node()));
        if (YamlAnnotations.isInline(field)) {
            // Such entries stand among their owner's keys, and have no key in common.
            text.objects.forEach((object, node) -> {
                if (object.eContainmentFeature() == field) {
                    boolean isWrapped = ModelAnnotations.hasKinds(field)
                            && ModelAnnotations.keyOf(field).isPresent();
                    text.edit.remove(isWrapped ? text.edit.parentOf(node).orElse(node) : node);
                }
            });
        }
    }

    /** Returns the lists whose entries have a field as their key. */
    static Stream<EReference> keyedBy(TypeMigration migration, EStructuralFeature field) {
        return TypeElement.fields(migration.types)
                .filter(list -> list instanceof EReference reference
                        && reference.getEKeys().contains(field))
                .map(EReference.class::cast);
    }

    /** Whether references within a document find their targets by this field only because it is called {@code name}. */
    private static boolean namesTargetsByConvention(TypeMigration migration, EStructuralFeature field) {
        return field.getName().equals("name")
                && ModelAnnotations.role(field).isEmpty()
                && keyedBy(migration, field).findAny().isEmpty()
                && owners(migration, field).stream()
                        .filter(owner -> ModelAnnotations.attribute(owner, ModelAnnotations.Role.NAME)
                                .isEmpty())
                        .anyMatch(owner -> TypeElement.fields(migration.types)
                                .anyMatch(link -> migration.types.isLocal(link)
                                        && ModelAnnotations.accepts((EReference) link, owner)));
    }

    /** Changes the annotations that name a field. An empty name takes the field out of them. */
    private static void renameInAnnotations(TypeMigration migration, EStructuralFeature field, String name) {
        for (EClass owner : owners(migration, field)) {
            renameIn(migration, owner, "shorthand", field.getName(), name);
            for (EStructuralFeature other : owner.getEStructuralFeatures()) {
                renameIn(migration, other, "localIdOf", field.getName(), name);
                renameIn(migration, other, "kindsOf", field.getName(), name);
            }
        }
    }

    /** Changes one of the names that a detail of an annotation lists. An empty name removes it. */
    static void renameIn(TypeMigration migration, EModelElement element, String key, String old, String name) {
        List<String> names =
                List.of(Objects.toString(EcoreUtil.getAnnotation(element, ModelAnnotations.SOURCE, key), "")
                        .split(" "));
        if (names.contains(old)) {
            migration
                    .textOf(element)
                    .setDetail(
                            element,
                            key,
                            names.stream()
                                    .map(each -> each.equals(old) ? name : each)
                                    .filter(each -> !each.isEmpty())
                                    .collect(Collectors.joining(" ")));
        }
    }

    private static List<EClass> owners(TypeMigration migration, EStructuralFeature field) {
        return TypeElement.classes(migration.types)
                .filter(field.getEContainingClass()::isSuperTypeOf)
                .toList();
    }
}
