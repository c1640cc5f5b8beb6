package org.inlay.levels;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Entry;
import org.inlay.core.Kinds;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.LevelsPackage;

/**
 * Looks up a project's entities and levels. If another type has taken the name of either, the project has none of that
 * type.
 */
public final class Levels {
    public static final String ENTITY = "entity";
    public static final String LEVEL = "level";

    private Levels() {}

    /** Returns all resources of a class sorted by name, including unreadable ones. */
    public static List<Ref> refs(Project project, EClass eClass) {
        return project.types().of(eClass).stream()
                .flatMap(type -> project.index().entries(type).stream())
                .map(Entry::ref)
                .toList();
    }

    /** Returns the readable entities, sorted by name. */
    public static List<Entity> entities(Project project) {
        return refs(project, LevelsPackage.Literals.ENTITY).stream()
                .flatMap(ref -> project.resolve(ref).stream())
                .map(Entity.class::cast)
                .distinct()
                .toList();
    }

    /** Returns the target of a reference, or empty if the reference is null or unresolved. */
    public static <T extends EObject> Optional<T> resolved(T reference) {
        return Optional.ofNullable(reference).filter(found -> !found.eIsProxy());
    }

    /** Returns the features of a kind that are stored in documents, apart from a component's name. */
    public static List<EStructuralFeature> fields(EClass kind) {
        return kind.getEAllStructuralFeatures().stream()
                .filter(feature -> !feature.isTransient() && !feature.isDerived() && !Kinds.isQualifier(feature))
                .toList();
    }
}
