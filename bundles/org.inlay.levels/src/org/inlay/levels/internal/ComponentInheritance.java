package org.inlay.levels.internal;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Draft;
import org.inlay.core.Kinds;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.levels.EntityResolver;
import org.inlay.levels.ResolvedComponent;
import org.inlay.levels.VariationEdits;
import org.inlay.levels.model.Component;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.levels.model.Variation;
import org.inlay.tables.Inheritance;

/** Lets tables show and override the fields that an entity inherits from its templates. */
public final class ComponentInheritance implements Inheritance {
    @Override
    public boolean covers(EReference kinds) {
        return kinds.getEContainingClass() == LevelsPackage.Literals.VARIATION;
    }

    @Override
    public Optional<EObject> find(Project project, EObject owner, EClass kind, String key, EStructuralFeature field) {
        Variation variation = (Variation) owner;
        Optional<EObject> own = own(variation, kind, key);
        if (own.isPresent() && (own.get().eIsSet(field) || ResolvedComponent.replaces((Component) own.get(), field))) {
            return own;
        }
        return inherited(project, variation, kind, key)
                .<EObject>map(component -> component.holderOf(field))
                .or(() -> own);
    }

    @Override
    public EObject open(Draft draft, EObject owner, EClass kind, String key) {
        Variation variation = (Variation) owner;
        return own(variation, kind, key).orElseGet(() -> {
            Component added = (Component) Kinds.create(kind, key);
            (inherits(draft, variation, key) ? variation.getOverrides() : variation.getComponents()).add(added);
            return added;
        });
    }

    @Override
    public void revert(EObject owner, EClass kind, String key, EStructuralFeature field) {
        VariationEdits.revert((Variation) owner, key, field);
    }

    /** Follows the templates as the draft has them, since it may have added or changed some. */
    private static boolean inherits(Draft draft, Variation variation, String key) {
        Set<Variation> seen = new HashSet<>();
        Variation heir = variation;
        while (seen.add(heir) && !VariationEdits.removes(heir, key)) {
            Optional<EObject> template = EntityResolver.templateOf(heir)
                    .map(Ref::to)
                    .flatMap(ref -> draft.current(ref).or(() -> draft.project().resolve(ref)));
            if (template.isEmpty()) {
                return false;
            }
            heir = (Variation) template.get();
            if (heir.getComponents().stream().map(Kinds::keyOf).anyMatch(key::equalsIgnoreCase)) {
                return true;
            }
        }
        return false;
    }

    private static Optional<EObject> own(Variation variation, EClass kind, String key) {
        for (List<Component> components : List.of(variation.getOverrides(), variation.getComponents())) {
            for (Component component : components) {
                if (component.eClass() == kind && Kinds.keyOf(component).equalsIgnoreCase(key)) {
                    return Optional.of(component);
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<ResolvedComponent> inherited(
            Project project, Variation variation, EClass kind, String key) {
        return EntityResolver.of(project)
                .inherited(variation)
                .component(key)
                .filter(component -> component.kind() == kind)
                .filter(component -> !VariationEdits.removes(variation, component.name()));
    }
}
