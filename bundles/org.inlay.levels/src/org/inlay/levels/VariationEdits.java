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
 * Edits the model of an entity or a wave member. Each edit stores only what differs from the template, and touches no
 * file.
 */
public final class VariationEdits {
    private VariationEdits() {}

    /** Returns the components that a variation adds, and then its overrides. */
    public static List<Component> ownComponents(Variation variation) {
        return Stream.concat(variation.getComponents().stream(), variation.getOverrides().stream())
                .toList();
    }

    /** The component of a kind that the variation itself holds, as an addition or as an override. */
    public static Optional<Component> ownComponent(Variation variation, String kind) {
        return Stream.concat(variation.getOverrides().stream(), variation.getComponents().stream())
                .filter(component -> ResolvedEntity.keyOf(component).equals(Names.key(kind)))
                .findFirst();
    }

    /**
     * Sets a field of a component that the variation has. The value is stored even if it equals the inherited or
     * default value.
     */
    public static void set(Variation variation, EClass kind, EStructuralFeature field, Object value) {
        ownComponent(variation, Kinds.name(kind))
                .orElseGet(() -> {
                    Component override = (Component) EcoreUtil.create(kind);
                    variation.getOverrides().add(override);
                    return override;
                })
                .eSet(field, value);
    }

    /** Resets a field to its inherited or default value. */
    public static void revert(Variation variation, EClass kind, EStructuralFeature field) {
        ownComponent(variation, Kinds.name(kind)).ifPresent(component -> {
            component.eUnset(field);
            if (fieldsThatAreSet(component).isEmpty()) {
                variation.getOverrides().remove(component);
            }
        });
    }

    /**
     * Adds a kind of component that the variation lacks. If the variation had removed an inherited one, that one is
     * restored.
     */
    public static void add(Variation variation, EClass kind, ResolvedEntity inherited) {
        variation.getWithout().removeIf(Kinds.name(kind)::equalsIgnoreCase);
        if (inherited.component(kind).isEmpty()) {
            // An orphaned override of this kind becomes the new component, so its values are kept.
            variation
                    .getComponents()
                    .add(ownComponent(variation, Kinds.name(kind)).orElseGet(() -> (Component) EcoreUtil.create(kind)));
        }
    }

    public static void remove(Variation variation, String kind, ResolvedEntity inherited) {
        Stream.of(variation.getComponents(), variation.getOverrides())
                .forEach(list -> list.removeIf(
                        component -> ResolvedEntity.keyOf(component).equals(Names.key(kind))));
        if (inherited.component(kind).isPresent()
                && variation.getWithout().stream().noneMatch(kind::equalsIgnoreCase)) {
            variation.getWithout().add(kind);
        }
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
