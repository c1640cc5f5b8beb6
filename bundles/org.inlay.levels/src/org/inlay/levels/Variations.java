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

/** Changes to an entity or to a member of a wave. Each stores only what differs from the template, and touches no file. */
public final class Variations {
    private Variations() {}

    /** The component of a kind that the variation itself holds, as an addition or as an override. */
    public static Optional<Component> own(Variation variation, String kind) {
        return Stream.concat(variation.getOverrides().stream(), variation.getComponents().stream())
                .filter(component -> Makeup.keyOf(component).equals(Names.key(kind)))
                .findFirst();
    }

    /** Sets a field of a component that it has, also to the value that it inherits or to the default, which then stays. */
    public static void set(Variation variation, EClass kind, EStructuralFeature field, Object value) {
        own(variation, Kinds.name(kind))
                .orElseGet(() -> {
                    Component override = (Component) EcoreUtil.create(kind);
                    variation.getOverrides().add(override);
                    return override;
                })
                .eSet(field, value);
    }

    /** Lets a field have the inherited value, or the default, again. */
    public static void revert(Variation variation, EClass kind, EStructuralFeature field) {
        own(variation, Kinds.name(kind)).ifPresent(component -> {
            component.eUnset(field);
            if (setFields(component).isEmpty()) {
                variation.getOverrides().remove(component);
            }
        });
    }

    /** Gives it a kind that it lacks: the inherited one again, if it had removed that. */
    public static void add(Variation variation, EClass kind, Makeup inherited) {
        variation.getWithout().removeIf(Kinds.name(kind)::equalsIgnoreCase);
        if (inherited.trait(kind).isEmpty()) {
            // An override that had lost its component is not thrown away.
            variation.getComponents().add(own(variation, Kinds.name(kind)).orElseGet(() ->
                    (Component) EcoreUtil.create(kind)));
        }
    }

    public static void remove(Variation variation, String kind, Makeup inherited) {
        Stream.of(variation.getComponents(), variation.getOverrides())
                .forEach(list ->
                        list.removeIf(component -> Makeup.keyOf(component).equals(Names.key(kind))));
        if (inherited.trait(kind).isPresent() && variation.getWithout().stream().noneMatch(kind::equalsIgnoreCase)) {
            variation.getWithout().add(kind);
        }
    }

    /** Whether it says nothing. */
    public static boolean isEmpty(Variation variation) {
        return variation.getTemplate() == null
                && variation.eContents().isEmpty()
                && variation.getWithout().isEmpty();
    }

    static List<EStructuralFeature> setFields(Component component) {
        return Levels.fields(component.eClass()).stream()
                .filter(component::eIsSet)
                .toList();
    }

    /** A field's value, to be given to a component of another document. */
    static Object copyOf(Component component, EStructuralFeature field) {
        Object value = EcoreUtil.copy(component).eGet(field);
        return value instanceof List<?> values ? List.copyOf(values) : value;
    }
}
