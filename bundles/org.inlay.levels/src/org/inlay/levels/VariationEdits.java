package org.inlay.levels;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Kinds;
import org.inlay.core.Names;
import org.inlay.levels.model.Component;
import org.inlay.levels.model.Variation;

/**
 * Edits the model of an entity, a wave or a wave member. Each edit stores only what differs from the template, and
 * touches no file.
 */
public final class VariationEdits {
    private VariationEdits() {}

    /** Returns the components that a variation adds, and then its overrides. */
    public static List<Component> ownComponents(Variation variation) {
        return Stream.concat(variation.getComponents().stream(), variation.getOverrides().stream())
                .toList();
    }

    /**
     * Returns the component that the variation itself holds, as an addition or as an override.
     *
     * @param name such as {@code health} or {@code weapon.left}
     */
    public static Optional<Component> ownComponent(Variation variation, String name) {
        return Stream.concat(variation.getOverrides().stream(), variation.getComponents().stream())
                .filter(component -> ResolvedEntity.keyOf(component).equals(Names.key(name)))
                .findFirst();
    }

    /** Sets a field of the component of a kind that has no name of its own. */
    public static void set(Variation variation, EClass kind, EStructuralFeature field, Object value) {
        set(variation, kind, Kinds.name(kind), field, value);
    }

    /**
     * Sets a field of a component that the variation has. The value is stored even if it equals the inherited or
     * default value. An animation and a bitmap take each other's place.
     */
    public static void set(Variation variation, EClass kind, String name, EStructuralFeature field, Object value) {
        Component own = ownComponent(variation, name).orElseGet(() -> {
            Component override = (Component) Kinds.create(kind, name);
            variation.getOverrides().add(override);
            return override;
        });
        if (value != null && ResolvedComponent.ART.contains(field)) {
            ResolvedComponent.ART.stream().filter(other -> other != field).forEach(own::eUnset);
        }
        own.eSet(field, value);
    }

    /** Resets a field to its inherited or default value. */
    public static void revert(Variation variation, String name, EStructuralFeature field) {
        ownComponent(variation, name).ifPresent(component -> {
            component.eUnset(field);
            if (fieldsThatAreSet(component).isEmpty()) {
                variation.getOverrides().remove(component);
            }
        });
    }

    /**
     * Adds a component that the variation lacks. If the variation had removed an inherited one, that one is restored.
     */
    public static void add(Variation variation, EClass kind, String name, ResolvedEntity inherited) {
        variation.getWithout().removeIf(name::equalsIgnoreCase);
        if (inherited.component(name).isEmpty()) {
            // An orphaned override of this name becomes the new component, so its values are kept.
            variation.getComponents().add(ownComponent(variation, name).orElseGet(() ->
                    (Component) Kinds.create(kind, name)));
        }
    }

    public static void remove(Variation variation, String name, ResolvedEntity inherited) {
        Stream.of(variation.getComponents(), variation.getOverrides())
                .forEach(list -> list.removeIf(
                        component -> ResolvedEntity.keyOf(component).equals(Names.key(name))));
        if (inherited.component(name).isPresent() && !removes(variation, name)) {
            variation.getWithout().add(name);
        }
    }

    /** Whether a variation lists a component under {@code without}, in any letter case. */
    public static boolean removes(Variation variation, String name) {
        return variation.getWithout().stream().anyMatch(name::equalsIgnoreCase);
    }

    /** Whether a variation has no template, components, overrides or removals. */
    public static boolean isEmpty(Variation variation) {
        return variation.getTemplate() == null
                && ownComponents(variation).isEmpty()
                && variation.getWithout().isEmpty();
    }

    static List<EStructuralFeature> fieldsThatAreSet(Component component) {
        return Levels.fields(component.eClass()).stream()
                .filter(component::eIsSet)
                .toList();
    }

    /** Copies a field's value, so that it can be set on a component of another document. */
    static Object copyValue(Component component, EStructuralFeature field) {
        Object value = EcoreUtil.copy(component).eGet(field);
        return value instanceof List<?> values ? List.copyOf(values) : value;
    }
}
