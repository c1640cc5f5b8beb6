package org.inlay.levels;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.common.notify.Notifier;
import org.eclipse.emf.ecore.util.EContentAdapter;
import org.inlay.core.Project;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.Variation;
import org.inlay.levels.model.Wave;

/**
 * Resolves entities, saved or not, against their templates. Results are cached until any entity that contributed to one
 * is edited or unloaded, so a chain of templates is resolved in linear time.
 */
public final class Inheritance {
    private final Map<Entity, Makeup> known = new IdentityHashMap<>();

    private final EContentAdapter watcher = new EContentAdapter() {
        @Override
        public void notifyChanged(Notification change) {
            super.notifyChanged(change);
            if (!change.isTouch()) {
                known.clear();
            }
        }

        @Override
        public void unsetTarget(Notifier unloaded) {
            known.clear();
        }

        @Override
        protected boolean resolve() {
            return false;
        }
    };

    private Inheritance() {}

    public static Inheritance of(Project project) {
        return project.service(Inheritance.class, same -> new Inheritance());
    }

    /**
     * Returns the template that a variation names or, for a wave member that names none, the wave's template. The
     * result may be a proxy.
     */
    public static Optional<Entity> templateOf(Variation variation) {
        return Optional.ofNullable(variation.getTemplate())
                .or(() -> Optional.ofNullable(variation.eContainer() instanceof Wave wave ? wave.getTemplate() : null));
    }

    /** Returns an entity and its chain of templates, nearest first. The chain ends at a missing template or a cycle. */
    public static List<Entity> lineOf(Entity entity) {
        Set<Entity> line = new LinkedHashSet<>();
        Entity next = entity;
        while (next != null && !next.eIsProxy() && line.add(next)) {
            next = next.getTemplate();
        }
        return List.copyOf(line);
    }

    public Makeup makeup(Variation variation) {
        return variation instanceof Entity entity
                ? makeupOf(entity)
                : inherited(variation).variedBy(variation);
    }

    /** Resolves only what a variation inherits, without its own changes. */
    public Makeup inherited(Variation variation) {
        return templateOf(variation).map(this::makeupOf).orElse(Makeup.NOTHING);
    }

    private Makeup makeupOf(Entity entity) {
        Deque<Entity> open = new ArrayDeque<>();
        Set<Entity> seen = new HashSet<>();
        Entity next = entity;
        while (next != null && !next.eIsProxy() && !known.containsKey(next) && seen.add(next)) {
            open.push(next);
            next = next.getTemplate();
        }
        Makeup makeup = next == null ? Makeup.NOTHING : known.getOrDefault(next, Makeup.UNKNOWN);
        for (Entity descendant : open) {
            makeup = makeup.variedBy(descendant);
            // An incomplete result is not cached: a missing template may appear without notifying these entities.
            if (makeup.isWhole()) {
                known.put(descendant, makeup);
                if (!descendant.eAdapters().contains(watcher)) {
                    descendant.eAdapters().add(watcher);
                }
            }
        }
        return makeup;
    }
}
