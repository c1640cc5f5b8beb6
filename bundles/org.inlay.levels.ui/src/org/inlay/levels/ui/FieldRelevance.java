package org.inlay.levels.ui;

import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.levels.ResolvedComponent;
import org.inlay.levels.ResolvedEntity;
import org.inlay.levels.model.LevelsPackage.Literals;
import org.inlay.levels.model.Weave;

/** Decides which fields of a component have an effect, given the values of its other fields. */
final class FieldRelevance {
    private FieldRelevance() {}

    static boolean hasEffect(ResolvedEntity entity, ResolvedComponent component, EStructuralFeature field) {
        if (field == Literals.APPEARANCE__PHASE) {
            return component.value(Literals.APPEARANCE__BITMAP) == null;
        } else if (field == Literals.APPEARANCE__FACING) {
            // A bitmap looks the same in every facing, but weapons fire in that direction.
            return component.value(Literals.APPEARANCE__BITMAP) == null
                    || !entity.all(Literals.WEAPON).isEmpty();
        } else if (field == Literals.WEAPON__BULLET) {
            return !exceeds(component, Literals.WEAPON__BEAM_LENGTH, 0);
        } else if (field == Literals.WEAPON__BEAM_DURATION || field == Literals.WEAPON__BEAM_DAMAGE) {
            return exceeds(component, Literals.WEAPON__BEAM_LENGTH, 0);
        } else if (field == Literals.WEAPON__SPREAD_ANGLE) {
            return exceeds(component, Literals.WEAPON__SPREAD_COUNT, 1);
        } else if (field == Literals.WEAPON__BURST_GAP) {
            return exceeds(component, Literals.WEAPON__BURST_COUNT, 1);
        } else if (field == Literals.MOVEMENT__AMPLITUDE || field == Literals.MOVEMENT__PERIOD) {
            return component.value(Literals.MOVEMENT__PATTERN) != Weave.STRAIGHT;
        }
        return true;
    }

    private static boolean exceeds(ResolvedComponent component, EStructuralFeature field, int limit) {
        return component.value(field, Integer.class) > limit;
    }
}
