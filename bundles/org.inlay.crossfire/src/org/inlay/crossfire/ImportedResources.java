package org.inlay.crossfire;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Entry;
import org.inlay.core.Kinds;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.crossfire.model.Archetype;
import org.inlay.crossfire.model.CrossfirePackage;
import org.inlay.levels.Levels;
import org.inlay.levels.VariationEdits;
import org.inlay.levels.model.Entity;

/**
 * Finds the resources of a project that stand for Crossfire faces, animations, sets and objects. If a resource was
 * duplicated, the older one counts.
 */
public final class ImportedResources {
    private final Project project;

    public ImportedResources(Project project) {
        this.project = project;
    }

    /** Returns the readable resources of a type, sorted by id (oldest first) and then by name. */
    public <T extends EObject> List<T> all(String type, Class<T> kind) {
        return project.types().find(type).stream()
                .flatMap(found -> project.index().entries(found).stream())
                .sorted(Comparator.<Entry>comparingInt(entry -> entry.id().orElse(0))
                        .thenComparing(entry -> entry.ref().name()))
                .flatMap(entry -> project.resolve(entry.ref()).stream())
                .filter(kind::isInstance)
                .map(kind::cast)
                .distinct()
                .toList();
    }

    /** Returns the imported resources of a type, by the {@link CrossfireOrigin#identity() identity} of their origin. */
    public <T extends EObject> Map<CrossfireOrigin, T> byOrigin(String type, Class<T> kind) {
        Map<CrossfireOrigin, T> found = new LinkedHashMap<>();
        all(type, kind)
                .forEach(resource -> CrossfireOrigin.of(resource)
                        .ifPresent(origin -> found.putIfAbsent(origin.identity(), resource)));
        return found;
    }

    /**
     * Returns the entities by Crossfire object name. Entities have no ids, so of two duplicates the one named like the
     * object counts.
     */
    public Map<String, Entity> entities() {
        Map<String, Entity> found = new LinkedHashMap<>();
        all(Levels.ENTITY, Entity.class)
                .forEach(entity -> archetypeOf(entity)
                        .map(Archetype::getObject)
                        .ifPresent(object -> found.merge(
                                object,
                                entity,
                                (first, other) -> Ref.to(other).name().equals(object) ? other : first)));
        return found;
    }

    /** Returns the entity's own archetype component, ignoring an inherited one. */
    public static Optional<Archetype> archetypeOf(Entity entity) {
        return VariationEdits.ownComponent(entity, Kinds.name(CrossfirePackage.Literals.ARCHETYPE))
                .filter(Archetype.class::isInstance)
                .map(Archetype.class::cast);
    }
}
