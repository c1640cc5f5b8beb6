package org.inlay.levels;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.LevelsPackage;

/** A project's entities and levels. It has none of either if another type has taken that name. */
public final class Levels {
    public static final String ENTITY = "entity";
    public static final String LEVEL = "level";

    private Levels() {}

    /** By name, readable or not. */
    public static List<Ref> refs(Project project, EClass eClass) {
        return project.types().of(eClass).stream()
                .flatMap(type -> project.index().entries(type).stream())
                .map(Entry::ref)
                .toList();
    }

    /** The readable ones, by name. */
    public static List<Entity> entities(Project project) {
        return refs(project, LevelsPackage.Literals.ENTITY).stream()
                .flatMap(ref -> project.resolve(ref).stream())
                .map(Entity.class::cast)
                .distinct()
                .toList();
    }

    /** What a reference leads to, unless it is left out or leads nowhere. */
    public static <T extends EObject> Optional<T> resolved(T reference) {
        return Optional.ofNullable(reference).filter(found -> !found.eIsProxy());
    }

    /** The features of a kind that documents hold. */
    public static List<EStructuralFeature> fields(EClass kind) {
        return kind.getEAllStructuralFeatures().stream()
                .filter(feature -> !feature.isTransient() && !feature.isDerived())
                .toList();
    }
}
