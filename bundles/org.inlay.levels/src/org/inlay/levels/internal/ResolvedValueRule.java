package org.inlay.levels.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Findings;
import org.inlay.core.Ref;
import org.inlay.core.problems.Wording;
import org.inlay.levels.EntityResolver;
import org.inlay.levels.Levels;
import org.inlay.levels.ResolvedComponent;
import org.inlay.levels.ResolvedEntity;
import org.inlay.levels.model.LevelsPackage.Literals;
import org.inlay.levels.model.Variation;
import org.inlay.levels.model.Wave;
import org.inlay.sprites.Playback;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.values.Micros;

/**
 * Checks the values that only make sense after templates and overrides are applied. A fault is reported where it
 * arises, and not again by all that inherit it. These are warnings, since a game may give such values a meaning.
 */
final class ResolvedValueRule {
    /**
     * @param component the name of the component at fault
     * @param causes the fields that together make the fault, the one most likely to be wrong first
     */
    private record Fault(String component, String rule, String message, List<EStructuralFeature> causes) {}

    private ResolvedValueRule() {}

    static void check(Variation variation, Findings findings) {
        EntityResolver resolver = EntityResolver.of(findings.project());
        ResolvedEntity resolved = resolver.resolve(variation);
        List<Fault> faults = resolved.isComplete() ? faultsOf(resolved) : List.of();
        if (faults.isEmpty()) {
            return;
        }
        List<Fault> reported = new ArrayList<>(faultsOf(resolver.template(variation)));
        if (variation.eContainer() instanceof Wave wave) {
            reported.addAll(faultsOf(resolver.resolve(wave)));
        }
        for (Fault fault : faults) {
            ResolvedComponent component = resolved.component(fault.component).orElseThrow();
            Optional<EStructuralFeature> own = fault.causes.stream()
                    .filter(field -> component.originOf(field).equals(Optional.of(variation)))
                    .findFirst();
            if (own.isPresent()) {
                findings.warning(component.setters().get(own.get()), own.get(), fault.rule, fault.message);
            } else if (component.origin() == variation) {
                findings.warning(component.declaration(), fault.rule, fault.message);
            } else if (!reported.contains(fault)) {
                findings.warning(variation, Literals.VARIATION__TEMPLATE, fault.rule, fault.message);
            }
        }
    }

    private static List<Fault> faultsOf(ResolvedEntity entity) {
        List<Fault> faults = new ArrayList<>();
        entity.component(Literals.APPEARANCE)
                .flatMap(ResolvedValueRule::missingPhase)
                .ifPresent(faults::add);
        for (ResolvedComponent weapon : entity.all(Literals.WEAPON)) {
            if (weapon.value(Literals.WEAPON__BULLET) == null
                    && weapon.value(Literals.WEAPON__BEAM_LENGTH, Integer.class) <= 0) {
                faults.add(new Fault(
                        weapon.name(),
                        "no-bullet",
                        "the " + weapon.name() + " fires nothing; give it a bullet, or a beamLength to make it a beam",
                        List.of(Literals.WEAPON__BULLET, Literals.WEAPON__BEAM_LENGTH)));
            }
            if (weapon.value(Literals.WEAPON__INTERVAL, Micros.class).value() == 0) {
                faults.add(new Fault(
                        weapon.name(),
                        "zero-interval",
                        "the " + weapon.name()
                                + " has an interval of 0, so no time would pass between its shots; give it one such as 100ms",
                        List.of(Literals.WEAPON__INTERVAL)));
            }
        }
        for (ResolvedComponent health : entity.all(Literals.HEALTH)) {
            int max = health.value(Literals.HEALTH__MAX, Integer.class);
            if (max <= 0) {
                faults.add(new Fault(
                        health.name(),
                        "no-health",
                        "with a health of " + max
                                + " it is dead as it appears; give it 1 or more, or remove its health",
                        List.of(Literals.HEALTH__MAX)));
            }
        }
        return faults;
    }

    /** Default is never missing, since it stands for whatever phase an animation starts with. */
    private static Optional<Fault> missingPhase(ResolvedComponent appearance) {
        String phase = Objects.toString(appearance.value(Literals.APPEARANCE__PHASE), Playback.DEFAULT_PHASE);
        if (phase.equalsIgnoreCase(Playback.DEFAULT_PHASE)) {
            return Optional.empty();
        }
        return Levels.resolved(appearance.value(Literals.APPEARANCE__ANIMATION, Animation.class))
                .filter(animation -> Playback.phase(animation, phase).isEmpty())
                .map(animation -> {
                    List<String> names =
                            animation.getPhases().stream().map(Phase::getName).toList();
                    String hint = Wording.didYouMean(phase, names);
                    return new Fault(
                            appearance.name(),
                            "unknown-phase",
                            Ref.to(animation) + " has no phase " + Wording.quote(phase)
                                    + (hint.isEmpty() && !names.isEmpty()
                                            ? "; it has " + Wording.shortList(names, 8)
                                            : hint),
                            List.of(Literals.APPEARANCE__PHASE, Literals.APPEARANCE__ANIMATION));
                });
    }
}
