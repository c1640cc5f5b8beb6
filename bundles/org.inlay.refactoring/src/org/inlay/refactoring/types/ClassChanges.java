package org.inlay.refactoring.types;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Constraints;
import org.inlay.core.Kinds;
import org.inlay.core.ResourceType;
import org.inlay.core.Usages;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ProjectModelPaths;
import org.inlay.core.internal.project.DeclaredType;
import org.inlay.core.internal.project.ProjectFactory;
import org.inlay.core.internal.project.SettingsFile;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/** Renames and removes classes and enumerations. */
final class ClassChanges {
    private ClassChanges() {}

    static void rename(TypeMigration migration, EClassifier renamed, String name) {
        if (renamed.getEPackage().getEClassifiers().stream()
                .anyMatch(other -> other != renamed && other.getName().equalsIgnoreCase(name))) {
            throw Refusal.of("the name " + Wording.quote(name) + " is taken in "
                    + ProjectModelPaths.of(renamed).orElseThrow());
        }
        migration.textOf(renamed).set(renamed, "name", name);
        retarget(migration, renamed, name);
        if (renamed instanceof EClass eClass) {
            EClass after = EcoreUtil.copy(eClass);
            after.setName(name);
            String kind = Kinds.name(after);
            requireFreeKind(migration, eClass, kind);
            renameLimit(
                    migration,
                    target -> target.getEAllContainments().stream()
                            .anyMatch(holder -> ModelAnnotations.hasKinds(holder)
                                    && holder.getEReferenceType().isSuperTypeOf(eClass)),
                    Kinds.name(eClass),
                    kind);
            TypeRename type = new TypeRename(migration, eClass, name);
            migration.editDocuments(each -> each == eClass || namesKind(each, eClass) || type.concerns(each), text -> {
                uses(migration, text, eClass)
                        .filter(use -> !kind.equals(Kinds.name(eClass)))
                        .forEach(use -> text.edit.respell(
                                use.scalar(), Kinds.withKind(use.scalar().text(), kind)));
                type.respellReferences(text);
            });
            type.moveDocuments();
        }
    }

    static void remove(TypeMigration migration, EClassifier removed) {
        if (removed instanceof EClass eClass) {
            requireUnused(migration, eClass);
            migration.editSettings(settings -> undeclare(migration, settings, eClass));
            keepRootClasses(migration, eClass);
        }
        List<EStructuralFeature> fields = TypeElement.fields(migration.types)
                .filter(field -> field.getEType() == removed && field.getEContainingClass() != removed)
                .toList();
        fields.forEach(field -> FieldChanges.removeFromMetamodel(migration, field));
        migration.textOf(removed).remove(removed);
        migration.editDocuments(
                each -> each == removed
                        || namesKind(each, removed)
                        || fields.stream().anyMatch(each.getEAllStructuralFeatures()::contains),
                text -> {
                    fields.forEach(field -> FieldChanges.removeValues(text, field));
                    uses(migration, text, removed).forEach(use -> text.edit.remove(use.whole()));
                });
    }

    /**
     * A type that names no class has the first one that no other contains. When a containment goes, an earlier class
     * may become that one, so the settings must name the class.
     */
    static void keepRootClasses(TypeMigration migration, ENamedElement going) {
        List<EClass> released = (going instanceof EClass owner ? owner.getEAllContainments() : List.of(going))
                .stream()
                        .filter(each -> each instanceof EReference reference && reference.isContainment())
                        .map(each -> ((EReference) each).getEReferenceType())
                        .toList();
        migration.editSettings(settings -> settings.getTypes()
                .forEach(entry -> migration
                        .classOf(entry)
                        .filter(root -> root.getEPackage().getEClassifiers().stream()
                                .takeWhile(earlier -> earlier != root)
                                .anyMatch(earlier -> earlier instanceof EClass held
                                        && released.stream().anyMatch(base -> base.isSuperTypeOf(held))))
                        .ifPresent(root -> entry.setClass(root.getName()))));
    }

    /** Renames a type or a kind in the references that are limited to it and may lead to one of some classes. */
    static void renameLimit(TypeMigration migration, Predicate<EClass> targets, String old, String name) {
        List<EClass> classes = migration.types.all().stream()
                .map(ResourceType::eClass)
                .filter(targets)
                .toList();
        TypeElement.fields(migration.types)
                .filter(field -> field instanceof EReference reference
                        && classes.stream().anyMatch(target -> ModelAnnotations.accepts(reference, target)))
                .forEach(field -> FieldChanges.renameIn(migration, field, Constraints.KIND, old, name));
    }

    /** Changes the URIs that lead to a classifier or into it, in all of the project's metamodels. */
    private static void retarget(TypeMigration migration, EClassifier renamed, String name) {
        TypeElement.classes(migration.types)
                .filter(subclass -> subclass.getESuperTypes().contains(renamed))
                .forEach(subclass -> migration
                        .textOf(subclass)
                        .retarget(
                                subclass,
                                "eSuperTypes",
                                subclass.getESuperTypes().indexOf(renamed),
                                "//" + name));
        TypeElement.fields(migration.types).forEach(field -> {
            if (field.getEType() == renamed) {
                migration.textOf(field).retarget(field, "eType", 0, "//" + name);
            }
            List<EAttribute> keys = field instanceof EReference list ? list.getEKeys() : List.of();
            keys.stream()
                    .filter(key -> key.getEContainingClass() == renamed)
                    .forEach(key -> migration
                            .textOf(field)
                            .retarget(field, "eKeys", keys.indexOf(key), "//" + name + "/" + key.getName()));
        });
    }

    private static void requireFreeKind(TypeMigration migration, EClass eClass, String kind) {
        eClass.getEAllSuperTypes().stream()
                .filter(base -> base.isAbstract() && !eClass.isAbstract())
                .filter(base -> Kinds.find(migration.types, base, kind)
                        .filter(other -> other != eClass)
                        .isPresent())
                .findFirst()
                .ifPresent(base -> {
                    throw Refusal.of(
                            base.getName() + " has a kind " + Wording.quote(kind) + " already; choose another name");
                });
    }

    private static void requireUnused(TypeMigration migration, EClass eClass) {
        List<String> subclasses = TypeElement.classes(migration.types)
                .filter(other -> other.getESuperTypes().contains(eClass))
                .map(EClass::getName)
                .toList();
        if (!subclasses.isEmpty()) {
            throw Refusal.of(
                    eClass.getName() + " is extended by " + Wording.shortList(subclasses, 3) + "; remove those first");
        }
        List<Problem> documents = migration.project.index().documents().stream()
                .filter(document -> migration.types.get(document.ref().type()).eClass() == eClass)
                .map(document -> Problem.error(
                        Location.startOf(document.file()),
                        Usages.IN_USE,
                        document.ref() + " is of the class " + eClass.getName()))
                .toList();
        if (!documents.isEmpty()) {
            throw Refusal.of(
                    eClass.getName() + " has " + Wording.count(documents.size(), "document") + "; delete those first",
                    documents);
        }
    }

    /** Takes a class's type out of the settings. The file stays listed if it has other classes, which may be in use. */
    private static void undeclare(TypeMigration migration, SettingsFile settings, EClass eClass) {
        String model = ProjectModelPaths.of(eClass).orElseThrow();
        settings.getTypes().removeIf(entry -> migration.classOf(entry).orElse(null) == eClass);
        if (eClass.getEPackage().getEClassifiers().size() > 1
                && Stream.concat(settings.getTypes().stream(), settings.getKinds().stream())
                        .noneMatch(entry -> entry.getModel().equals(model))) {
            DeclaredType entry = ProjectFactory.eINSTANCE.createDeclaredType();
            entry.setModel(model);
            settings.getKinds().add(entry);
        }
    }

    private static boolean namesKind(EClass holder, EClassifier kind) {
        return holder.getEAllAttributes().stream()
                .flatMap(field -> Kinds.namedBy(field).stream())
                .anyMatch(base -> kind instanceof EClass eClass && base.isSuperTypeOf(eClass));
    }

    private static Stream<DocumentText.Name> uses(TypeMigration migration, DocumentText text, EClassifier kind) {
        return text.names.stream().filter(name -> name.meaning(migration.types).orElse(null) == kind);
    }
}
