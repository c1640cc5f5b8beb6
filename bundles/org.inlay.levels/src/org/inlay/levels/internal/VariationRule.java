package org.inlay.levels.internal;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Findings;
import org.inlay.core.Kinds;
import org.inlay.core.Ref;
import org.inlay.core.Rule;
import org.inlay.core.problems.Wording;
import org.inlay.levels.EntityResolver;
import org.inlay.levels.ResolvedComponent;
import org.inlay.levels.ResolvedEntity;
import org.inlay.levels.VariationEdits;
import org.inlay.levels.model.Appearance;
import org.inlay.levels.model.Component;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.LevelsPackage.Literals;
import org.inlay.levels.model.Movement;
import org.inlay.levels.model.Variation;
import org.inlay.levels.model.Wave;

/**
 * Checks that templates form no cycle, and that an entity, placed or not, a wave or a wave member overrides and removes
 * only what it inherits.
 */
public final class VariationRule implements Rule {
    private static final String OVERRIDE_OF_NOTHING = "override-of-nothing";
    private static final int CYCLE_SHOWN = 30;

    @Override
    public void check(EObject root, Findings findings) {
        Entity entity = (Entity) root;
        if (!EntityResolver.of(findings.project()).resolve(entity).isComplete()) {
            List<Entity> chain = EntityResolver.templateChain(entity);
            if (chain.get(chain.size() - 1).getTemplate() == entity) {
                findings.error(
                        entity,
                        Literals.VARIATION__TEMPLATE,
                        "template-cycle",
                        "the templates form a cycle: "
                                + formatCycle(Stream.concat(chain.stream(), Stream.of(entity))
                                        .map(each -> Ref.to(each).name())
                                        .toList()));
                findings.offer("Have no template", entity, Entity.class, copy -> copy.setTemplate(null));
            }
        }
        checkDifferences(entity, findings);
    }

    static void checkDifferences(Variation variation, Findings findings) {
        ResolvedEntity inherited = EntityResolver.of(findings.project()).inherited(variation);
        String template = EntityResolver.parentOf(variation)
                .map(found -> (found instanceof Wave ? "the wave" : Ref.to(found)) + " has none")
                .orElse("there is no template");
        for (Component override : inherited.isComplete() ? variation.getOverrides() : List.<Component>of()) {
            String kind = Kinds.keyOf(override);
            boolean isRemoved = VariationEdits.removes(variation, kind);
            boolean isAdded = variation.getComponents().stream()
                    .anyMatch(added -> Kinds.keyOf(added).equalsIgnoreCase(kind));
            if (!Kinds.isUnknown(override)
                    && (isRemoved || isAdded || inherited.component(kind).isEmpty())) {
                findings.error(
                        override,
                        OVERRIDE_OF_NOTHING,
                        "this overrides an inherited " + kind + ", but "
                                + (isAdded
                                        ? "it is also under components"
                                        : isRemoved ? "it is removed by \"without\"" : template));
                if (!isAdded) {
                    findings.offer(
                            "Make it a component of its own",
                            override,
                            Component.class,
                            copy -> ((Variation) copy.eContainer())
                                    .getComponents()
                                    .add(copy));
                }
                findings.offer("Drop the override", override, Component.class, EcoreUtil::remove);
            }
        }
        for (String kind : inherited.isComplete() ? variation.getWithout() : List.<String>of()) {
            if (inherited.component(kind).isEmpty()) {
                findings.warning(
                        variation,
                        Literals.VARIATION__WITHOUT,
                        OVERRIDE_OF_NOTHING,
                        "this removes an inherited " + Wording.quote(kind) + ", but " + template
                                + Wording.didYouMean(
                                        kind,
                                        inherited.components().values().stream()
                                                .map(ResolvedComponent::name)
                                                .toList()));
                findings.offer(
                        "Take it off the list",
                        variation,
                        Variation.class,
                        copy -> copy.getWithout().remove(kind));
            }
        }
        checkValues(variation, findings);
    }

    private static void checkValues(Variation variation, Findings findings) {
        for (Component component : VariationEdits.ownComponents(variation)) {
            if (component instanceof Movement movement && movement.getSpeed() < 0) {
                findings.error(
                        movement,
                        Literals.MOVEMENT__SPEED,
                        "bad-value",
                        "a speed cannot be less than 0; turn the path round instead");
            }
            if (component instanceof Appearance look && look.getAnimation() != null && look.getBitmap() != null) {
                findings.error(
                        look,
                        Literals.APPEARANCE__BITMAP,
                        "bad-value",
                        "an appearance is an animation or a bitmap; keep one");
            }
        }
        ResolvedValueRule.check(variation, findings);
    }

    /** Formats names as {@code a → b → a}, and shortens a long list in the middle. */
    static String formatCycle(List<String> names) {
        return names.size() <= CYCLE_SHOWN
                ? String.join(" → ", names)
                : formatCycle(names.subList(0, CYCLE_SHOWN - 1)) + " → … → " + names.get(names.size() - 1);
    }
}
