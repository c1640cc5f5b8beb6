package org.inlay.levels;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Kinds;
import org.inlay.core.Names;
import org.inlay.levels.model.Component;
import org.inlay.levels.model.Variation;

/**
 * The components of an entity or a wave member, after its templates and overrides are applied.
 *
 * @param components the components by the {@link Names#key key} of their {@link ResolvedComponent#name name}, those of
 *     the farthest template first
 * @param isComplete false if a template is missing, unreadable or part of a cycle, so that components may be missing
 */
public record ResolvedEntity(Map<String, ResolvedComponent> components, boolean isComplete) {
    static final ResolvedEntity EMPTY = new ResolvedEntity(Map.of(), true);
    static final ResolvedEntity UNKNOWN = new ResolvedEntity(Map.of(), false);

    /** Finds a component by a name such as {@code health} or {@code weapon.left}, ignoring letter case. */
    public Optional<ResolvedComponent> component(String name) {
        return Optional.ofNullable(components.get(Names.key(name)));
    }

    /** Returns all components of a kind, with a name or without, those of the farthest template first. */
    public List<ResolvedComponent> all(EClass kind) {
        return components.values().stream()
                .filter(component -> component.kind() == kind)
                .toList();
    }

    /** Finds the component of a kind that has no name of its own. */
    public Optional<ResolvedComponent> component(EClass kind) {
        return component(Kinds.name(kind)).filter(component -> component.kind() == kind);
    }

    /** Returns a field's value. It is empty if the entity lacks the component, or the field is an unset reference. */
    public <T> Optional<T> value(EStructuralFeature field, Class<T> type) {
        return component(field.getEContainingClass())
                .map(component -> component.value(field))
                .map(type::cast);
    }

    /** Returns a field's value, or the field's default if there is no value. */
    public <T> T valueOrDefault(EAttribute field, Class<T> type) {
        return value(field, type).orElseGet(() -> type.cast(field.getDefaultValue()));
    }

    /**
     * Applies a variation. Removals come first, so that a kind that is removed and added again starts afresh. An
     * override of a missing component is ignored.
     */
    ResolvedEntity apply(Variation variation) {
        Map<String, ResolvedComponent> varied = new LinkedHashMap<>(components);
        variation.getWithout().forEach(kind -> varied.remove(Names.key(kind)));
        variation
                .getComponents()
                .forEach(added -> varied.compute(
                        keyOf(added),
                        (key, inherited) ->
                                inherited == null ? ResolvedComponent.of(added) : inherited.overriddenBy(added)));
        variation
                .getOverrides()
                .forEach(override ->
                        varied.computeIfPresent(keyOf(override), (key, inherited) -> inherited.overriddenBy(override)));
        return new ResolvedEntity(Collections.unmodifiableMap(varied), isComplete);
    }

    static String keyOf(Component component) {
        return Names.key(Kinds.keyOf(component));
    }
}
