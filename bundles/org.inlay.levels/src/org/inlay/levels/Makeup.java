package org.inlay.levels;

import java.util.Collections;
import java.util.LinkedHashMap;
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
 * All that an entity, or a member of a wave, comes to.
 *
 * @param traits by the key of their kind's name, those of the farthest template first
 * @param isWhole false if a template is missing, cannot be read or is part of a cycle, so that more may be meant
 */
public record Makeup(Map<String, Trait> traits, boolean isWhole) {
    static final Makeup NOTHING = new Makeup(Map.of(), true);
    static final Makeup UNKNOWN = new Makeup(Map.of(), false);

    /** By the name of its kind, in any letter case. */
    public Optional<Trait> trait(String kind) {
        return Optional.ofNullable(traits.get(Names.key(kind)));
    }

    public Optional<Trait> trait(EClass kind) {
        return trait(Kinds.name(kind)).filter(trait -> trait.kind() == kind);
    }

    /** A field's value; nothing without that component, or if the field is a reference that is left out. */
    public <T> Optional<T> value(EStructuralFeature field, Class<T> type) {
        return trait(field.getEContainingClass())
                .map(trait -> trait.value(field))
                .map(type::cast);
    }

    /** The same, with the field's default in the place of nothing. */
    public <T> T valueOrDefault(EAttribute field, Class<T> type) {
        return value(field, type).orElseGet(() -> type.cast(field.getDefaultValue()));
    }

    /** Removals come first, so that a kind that is removed and added again starts afresh. An override of nothing does nothing. */
    Makeup variedBy(Variation variation) {
        Map<String, Trait> varied = new LinkedHashMap<>(traits);
        variation.getWithout().forEach(kind -> varied.remove(Names.key(kind)));
        variation
                .getComponents()
                .forEach(added -> varied.compute(
                        keyOf(added),
                        (key, inherited) -> inherited == null ? Trait.of(added) : inherited.overriddenBy(added)));
        variation
                .getOverrides()
                .forEach(override ->
                        varied.computeIfPresent(keyOf(override), (key, inherited) -> inherited.overriddenBy(override)));
        return new Makeup(Collections.unmodifiableMap(varied), isWhole);
    }

    static String keyOf(Component component) {
        return Names.key(Kinds.nameOf(component));
    }
}
