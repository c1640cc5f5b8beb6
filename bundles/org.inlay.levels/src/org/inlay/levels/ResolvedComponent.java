package org.inlay.levels;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Kinds;
import org.inlay.levels.model.Appearance;
import org.inlay.levels.model.Component;
import org.inlay.levels.model.LevelsFactory;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.levels.model.Variation;

/**
 * One component of an entity, after its templates and overrides are applied.
 *
 * @param declaration the component as it was first added, by the entity or by a template
 * @param setters for each field that is set anywhere, the nearest component that sets it
 */
public record ResolvedComponent(Component declaration, Map<EStructuralFeature, Component> setters) {
    /** The fields of an appearance that take each other's place: the nearest one that is set counts. */
    static final List<EReference> ART =
            List.of(LevelsPackage.Literals.APPEARANCE__ANIMATION, LevelsPackage.Literals.APPEARANCE__BITMAP);

    static ResolvedComponent of(Component added) {
        return new ResolvedComponent(added, Map.of()).overriddenBy(added);
    }

    public EClass kind() {
        return declaration.eClass();
    }

    /** Returns the component's key in documents, such as {@code weapon} or {@code weapon.left}. */
    public String name() {
        return Kinds.keyOf(declaration);
    }

    /** Returns the entity, template or wave member that added the component. */
    public Variation origin() {
        return (Variation) declaration.eContainer();
    }

    /** Returns the entity, template or wave member that sets a field, or empty if the field has its default. */
    public Optional<Variation> originOf(EStructuralFeature field) {
        return Optional.ofNullable(setters.get(field)).map(setter -> (Variation) setter.eContainer());
    }

    /**
     * Whether the game decides a field at run time. An appearance whose facing is set nowhere faces its direction of
     * travel.
     */
    public boolean isDecidedAtRuntime(EStructuralFeature field) {
        return field == LevelsPackage.Literals.APPEARANCE__FACING && !setters.containsKey(field);
    }

    public Object value(EStructuralFeature field) {
        return holderOf(field).eGet(field);
    }

    /** Returns a field's value, which is null for a reference that is not set. */
    public <T> T value(EStructuralFeature field, Class<T> type) {
        return type.cast(value(field));
    }

    /**
     * Returns a component that holds a field's {@link #value}: the nearest that sets it, or else one that does not set
     * it.
     */
    public Component holderOf(EStructuralFeature field) {
        Component holder = setters.getOrDefault(field, declaration);
        return ART.contains(field) && !setters.containsKey(field) ? LevelsFactory.eINSTANCE.createAppearance() : holder;
    }

    /** Whether a component hides an inherited animation or bitmap, since it has one of the two itself. */
    public static boolean replaces(Component component, EStructuralFeature field) {
        return ART.contains(field)
                && component instanceof Appearance look
                && (look.getAnimation() != null || look.getBitmap() != null);
    }

    ResolvedComponent overriddenBy(Component override) {
        Map<EStructuralFeature, Component> nearer = new HashMap<>(setters);

        nearer.keySet().removeIf(field -> replaces(override, field));
        Levels.fields(kind()).stream()
                .filter(field -> override.eClass() == kind() && override.eIsSet(field))
                .forEach(field -> nearer.put(field, override));
        return new ResolvedComponent(declaration, nearer);
    }
}
