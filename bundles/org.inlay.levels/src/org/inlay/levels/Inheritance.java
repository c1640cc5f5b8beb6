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
 * Works out what entities come to, saved or not. Each result is kept until any entity that went into one is edited or
 * unloaded, so a chain of templates costs no more than its length.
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

    /** What something inherits from: the template that it names or, for a member that names none, its wave's. It may be a proxy. */
    public static Optional<Entity> templateOf(Variation variation) {
        return Optional.ofNullable(variation.getTemplate())
                .or(() -> Optional.ofNullable(variation.eContainer() instanceof Wave wave ? wave.getTemplate() : null));
    }

    /** An entity, its template, that one's, and so on, until one is missing or would come again. */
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

    /** What it would come to if it changed nothing. */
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
            // A missing template may appear without any of these being told.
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
