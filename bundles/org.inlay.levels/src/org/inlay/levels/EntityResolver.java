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
public final class EntityResolver {
    private final Map<Entity, ResolvedEntity> cache = new IdentityHashMap<>();

    private final EContentAdapter invalidator = new EContentAdapter() {
        @Override
        public void notifyChanged(Notification change) {
            super.notifyChanged(change);
            if (!change.isTouch()) {
                cache.clear();
            }
        }

        @Override
        public void unsetTarget(Notifier unloaded) {
            cache.clear();
        }

        @Override
        protected boolean resolve() {
            return false;
        }
    };

    private EntityResolver() {}

    public static EntityResolver of(Project project) {
        return project.service(EntityResolver.class, same -> new EntityResolver());
    }

    /**
     * Returns the template that a variation names or, for a wave member that names none, the wave's template. The
     * result may be a proxy.
     */
    public static Optional<Entity> templateOf(Variation variation) {
        return Optional.ofNullable(variation.getTemplate())
                .or(() -> Optional.ofNullable(variation.eContainer() instanceof Wave wave ? wave.getTemplate() : null));
    }

    /** Returns what a variation differs from: the template that it names or, for a member that names none, its wave. */
    public static Optional<Variation> parentOf(Variation variation) {
        return Optional.<Variation>ofNullable(variation.getTemplate())
                .or(() -> Optional.ofNullable(variation.eContainer() instanceof Wave wave ? wave : null));
    }

    /** Returns an entity and its chain of templates, nearest first. The chain ends at a missing template or a cycle. */
    public static List<Entity> templateChain(Entity entity) {
        Set<Entity> chain = new LinkedHashSet<>();
        Entity next = entity;
        while (next != null && !next.eIsProxy() && chain.add(next)) {
            next = next.getTemplate();
        }
        return List.copyOf(chain);
    }

    public ResolvedEntity resolve(Variation variation) {
        return variation instanceof Entity entity
                ? resolveEntity(entity)
                : inherited(variation).apply(variation);
    }

    /**
     * Resolves only what a variation inherits, without its own changes. A member inherits the changes of its wave, also
     * if it has a template of its own.
     */
    public ResolvedEntity inherited(Variation variation) {
        return variation.eContainer() instanceof Wave wave ? template(variation).apply(wave) : template(variation);
    }

    /** Resolves the {@link #templateOf template} of a variation. */
    public ResolvedEntity template(Variation variation) {
        return templateOf(variation).map(this::resolveEntity).orElse(ResolvedEntity.EMPTY);
    }

    private ResolvedEntity resolveEntity(Entity entity) {
        Deque<Entity> open = new ArrayDeque<>();
        Set<Entity> seen = new HashSet<>();
        Entity next = entity;
        while (next != null && !next.eIsProxy() && !cache.containsKey(next) && seen.add(next)) {
            open.push(next);
            next = next.getTemplate();
        }
        ResolvedEntity resolved =
                next == null ? ResolvedEntity.EMPTY : cache.getOrDefault(next, ResolvedEntity.UNKNOWN);
        for (Entity descendant : open) {
            resolved = resolved.apply(descendant);
            // An incomplete result is not cached: a missing template may appear without notifying these entities.
            if (resolved.isComplete()) {
                cache.put(descendant, resolved);
                if (!descendant.eAdapters().contains(invalidator)) {
                    descendant.eAdapters().add(invalidator);
                }
            }
        }
        return resolved;
    }
}
