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
import org.inlay.levels.Variations;
import org.inlay.levels.model.Entity;

/** The resources of a project that stand for things of Crossfire's. Of a resource and its duplicate, the older one does. */
public final class Imported {
    private final Project project;

    public Imported(Project project) {
        this.project = project;
    }

    /** The readable resources of a type, the oldest first if they have ids, and else by name. */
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

    /** By their {@link Origin#identity() identity}. */
    public <T extends EObject> Map<Origin, T> byOrigin(String type, Class<T> kind) {
        Map<Origin, T> found = new LinkedHashMap<>();
        all(type, kind)
                .forEach(resource ->
                        Origin.of(resource).ifPresent(origin -> found.putIfAbsent(origin.identity(), resource)));
        return found;
    }

    /** By the name of their object. An entity has no id, so of two the one that bears that name counts. */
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

    /** The entity's own, not an inherited one. */
    public static Optional<Archetype> archetypeOf(Entity entity) {
        return Variations.own(entity, Kinds.name(CrossfirePackage.Literals.ARCHETYPE))
                .filter(Archetype.class::isInstance)
                .map(Archetype.class::cast);
    }
}
