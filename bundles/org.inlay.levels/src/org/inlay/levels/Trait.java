package org.inlay.levels;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Kinds;
import org.inlay.levels.model.Component;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.levels.model.Variation;

/**
 * One component as an entity has it, once its templates are taken into account.
 *
 * @param first the component as it was added, by the entity or by a template
 * @param setters for each field that is set anywhere, the nearest component that sets it
 */
public record Trait(Component first, Map<EStructuralFeature, Component> setters) {
    static Trait of(Component added) {
        return new Trait(added, Map.of()).overriddenBy(added);
    }

    public EClass kind() {
        return first.eClass();
    }

    public String name() {
        return Kinds.nameOf(first);
    }

    /** Who has added the component. */
    public Variation origin() {
        return (Variation) first.eContainer();
    }

    /** Who has set a field; nothing while it has its default. */
    public Optional<Variation> originOf(EStructuralFeature field) {
        return Optional.ofNullable(setters.get(field)).map(setter -> (Variation) setter.eContainer());
    }

    /** Whether the game decides a field as it runs: an appearance for which nobody sets a facing faces where it is going. */
    public boolean isOpen(EStructuralFeature field) {
        return field == LevelsPackage.Literals.APPEARANCE__FACING && !setters.containsKey(field);
    }

    public Object value(EStructuralFeature field) {
        return setters.getOrDefault(field, first).eGet(field);
    }

    Trait overriddenBy(Component override) {
        Map<EStructuralFeature, Component> nearer = new HashMap<>(setters);
        Levels.fields(kind()).stream()
                .filter(field -> override.eClass() == kind() && override.eIsSet(field))
                .forEach(field -> nearer.put(field, override));
        return new Trait(first, nearer);
    }
}
