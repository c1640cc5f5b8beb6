package org.inlay.refactoring.types;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.EReference;
import org.inlay.core.Entry;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.ResourceTypes;
import org.inlay.core.internal.model.FormerNames;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ProjectModelPaths;
import org.inlay.core.internal.project.DeclaredType;
import org.inlay.core.internal.types.ProjectTypes;
import org.inlay.core.problems.Refusal;

/**
 * What follows from renaming the class of a type's documents. The type's name and extension follow the class, unless
 * the settings give them. The documents stay in their folder, since they may name files beside them.
 */
final class TypeRename {
    /** The option by which an exporter, such as that of CSV, is limited to one type. */
    private static final String TYPE_OPTION = "type";

    private final TypeMigration migration;
    private final EClass root;

    /** The types of the class, each with what it becomes. */
    private final Map<ResourceType, ResourceType> renamed = new HashMap<>();

    /** Changes the settings. The class must have its new name in the metamodel already. */
    TypeRename(TypeMigration migration, EClass root, String name) {
        this.migration = migration;
        this.root = root;
        List<ResourceType> before = migration.types.all().stream()
                .filter(type -> type.eClass() == root)
                .toList();
        if (before.isEmpty()) {
            return;
        }
        migration.editSettings(settings -> {
            Iterator<ResourceType> types = before.iterator();
            settings.getTypes().stream()
                    .filter(entry -> migration.classOf(entry).orElse(null) == root)
                    .forEach(entry -> redeclare(entry, types.next(), name));
        });
        ResourceTypes types = migration.newTypes();
        ENamedElement newRoot = new TypeElement(ProjectModelPaths.of(root), name, Optional.empty()).in(types);
        Iterator<ResourceType> after =
                types.all().stream().filter(type -> type.eClass() == newRoot).iterator();
        before.forEach(type -> renamed.put(type, requireFree(type, after.next())));
        migration.editSettings(settings -> {
            settings.getPinned().replaceAll(this::respelt);
            settings.getOutputs().stream()
                    .flatMap(output -> output.getOptions().stream())
                    .filter(option -> TYPE_OPTION.equals(option.getName()) && option.getValue() != null)
                    .forEach(option -> newName(option.getValue()).ifPresent(option::setValue));
        });
    }

    /** Whether a class's objects are the type's documents, or can refer to them. */
    boolean concerns(EClass eClass) {
        return !renamed.isEmpty()
                && eClass.getEAllReferences().stream()
                        .anyMatch(field -> !field.isContainment() && ModelAnnotations.accepts(field, root));
    }

    void respellReferences(DocumentText text) {
        for (DocumentText.Value value : text.values) {
            if (value.feature() instanceof EReference field
                    && !field.isContainment()
                    && ModelAnnotations.accepts(field, root)) {
                value.scalars().forEach(scalar -> text.edit.respell(scalar, respelt(scalar.text())));
            }
        }
    }

    void moveDocuments() {
        renamed.forEach(migration::recordRename);
        for (Entry document : migration.project.index().documents()) {
            ResourceType type = migration.types.get(document.ref().type());
            String extension =
                    renamed.containsKey(type) ? files(renamed.get(type)).extension() : "";
            if (!extension.isEmpty() && !extension.equalsIgnoreCase(files(type).extension())) {
                String path = document.file();
                migration.move(path, path.substring(0, path.lastIndexOf('.') + 1) + extension);
            }
        }
    }

    private void redeclare(DeclaredType entry, ResourceType type, String name) {
        if (entry.getClass_() != null) {
            entry.setClass(name);
        }
        if (type.idAttribute().isPresent()) {
            entry.setName(type.name()); // ids.log records the ids under this name
        }
        if (entry.getName() == null && FormerNames.of(root).isEmpty()) {
            ClassChanges.renameLimit(migration, target -> target == root, type.name(), ProjectTypes.typeNameOf(name));
        }
        String folder = files(type).folder();
        if (FormerNames.of(root).isEmpty()
                && migration.project.index().entries(type).stream()
                        .anyMatch(document -> document.file().startsWith(folder + "/"))) {
            entry.setFolder(folder);
        }
    }

    /** A project's type would take the place of a built-in one, whose documents would then be misread. */
    private ResourceType requireFree(ResourceType old, ResourceType fresh) {
        for (ResourceType other : migration.types.all()) {
            if (!other.equals(old)
                    && (other.equals(fresh)
                            || other.documentOf(fresh.pathFor("any")).isPresent())) {
                throw Refusal.of("there is a type " + other + " already; choose another name");
            }
        }
        return fresh;
    }

    private String respelt(String reference) {
        return Ref.parse(reference)
                .flatMap(ref -> newName(ref.type()).map(type -> new Ref(type, ref.name())))
                .map(Ref::toString)
                .orElse(reference);
    }

    private Optional<String> newName(String type) {
        return migration.types.find(type).map(renamed::get).map(ResourceType::name);
    }

    private static ResourceType.InFiles files(ResourceType type) {
        return (ResourceType.InFiles) type.storage();
    }
}
