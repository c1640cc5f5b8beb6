package org.inlay.levels.internal;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Ref;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.levels.EntityResolver;
import org.inlay.levels.Levels;
import org.inlay.levels.ResolvedComponent;
import org.inlay.levels.ResolvedEntity;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.LevelsPackage.Literals;
import org.inlay.levels.model.Variation;
import org.inlay.versions.diff.ChangedLooks;
import org.inlay.versions.diff.Comparison;
import org.inlay.versions.diff.Describer;

/**
 * Says what an entity inherits from a changed template, and which of the references of entities and levels are drawn.
 */
public final class EntityDescriber implements Describer {
    private static final Set<EReference> NOT_DRAWN =
            Set.of(Literals.WEAPON__BULLET, Literals.VOICE__ASSET, Literals.PLAYING__ASSET);

    @Override
    public boolean hasHeirs(EObject root) {
        return root instanceof Entity;
    }

    @Override
    public void describe(Comparison comparison, EObject before, EObject after) {
        if (!(after instanceof Entity entity)) {
            return;
        }
        ResolvedEntity old = EntityResolver.of(comparison.before()).resolve((Entity) before);
        ResolvedEntity now = EntityResolver.of(comparison.after()).resolve(entity);
        for (ResolvedComponent component : now.components().values()) {
            Optional<ResolvedComponent> earlier = old.component(component.name());
            if (earlier.isEmpty() && component.origin() != entity) {
                comparison.say("now inherits " + label(component));
            }
            earlier.filter(was -> was.kind() == component.kind())
                    .ifPresent(was -> compareInherited(comparison, was, before, component, entity));
        }
        old.components().values().stream()
                .filter(was ->
                        was.origin() != before && now.component(was.name()).isEmpty())
                .forEach(was -> comparison.say("no longer inherits " + label(was)));
        if (old.component(Literals.APPEARANCE).isPresent()
                != now.component(Literals.APPEARANCE).isPresent()) {
            comparison.looksDifferent(entity);
        }
    }

    @Override
    public Optional<Boolean> isVisible(EStructuralFeature feature) {
        EClass owner = feature.getEContainingClass();
        return Literals.COMPONENT.isSuperTypeOf(owner) ? Optional.of(isDrawn(owner)) : Optional.empty();
    }

    @Override
    public boolean shows(EObject holder, EReference reference, Ref target, ChangedLooks looks) {
        if (reference != Literals.VARIATION__TEMPLATE) {
            return !NOT_DRAWN.contains(reference);
        }
        Variation variation = (Variation) holder;
        return EntityResolver.of(looks.project())
                .resolve(variation)
                .component(Literals.APPEARANCE)
                .map(appearance -> appearance
                                .originOf(Literals.APPEARANCE__ANIMATION)
                                .or(() -> appearance.originOf(Literals.APPEARANCE__BITMAP))
                                .orElse(null)
                        != variation)
                .orElse(looks.hasChanged(target));
    }

    private static boolean isDrawn(EClass kind) {
        return kind == Literals.APPEARANCE || kind == Literals.SPATIAL;
    }

    /** The fields that the entity sets itself, in either version, are left to the derived comparison. */
    private static void compareInherited(
            Comparison comparison, ResolvedComponent old, EObject before, ResolvedComponent now, Entity after) {
        for (EStructuralFeature field : Levels.fields(now.kind())) {
            boolean isOwn = old.originOf(field).orElse(null) == before
                    || now.originOf(field).orElse(null) == after;
            List<?> olds = valuesOf(old, field);
            List<?> news = valuesOf(now, field);
            if (!isOwn && ModelAnnotations.isAuthored(field) && !comparison.areSame(field, olds, news)) {
                comparison.say("inherited " + label(now) + " " + Comparison.describeChange(field, olds, news));
                if (isDrawn(now.kind())) {
                    comparison.looksDifferent(after);
                }
            }
        }
    }

    private static List<?> valuesOf(ResolvedComponent component, EStructuralFeature field) {
        return ModelAnnotations.values(component.holderOf(field), field).stream()
                .filter(Objects::nonNull)
                .toList();
    }

    private static String label(ResolvedComponent component) {
        return component.name().replace('.', ' ');
    }
}
