package org.inlay.sprites.internal;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Findings;
import org.inlay.core.Fix;
import org.inlay.core.Ref;
import org.inlay.core.Rule;
import org.inlay.sprites.Materials;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.Subtype;

/** A material should have a subtype, and the engine's labels for its subtypes should be their positions. */
public final class MaterialRule implements Rule {
    @Override
    public void check(EObject root, Findings findings) {
        Material material = (Material) root;
        if (material.getSubtypes().isEmpty()) {
            findings.warning(
                    material,
                    "no-subtypes",
                    "the material has no subtypes, so it draws nothing and crashes the engine's editor");
        }
        Set<Integer> relabelled = material.getSubtypes().stream()
                .filter(Subtype::isSetEngineLabel)
                .map(Subtype::getModifier)
                .collect(Collectors.toSet());
        int positions = Materials.modifierLimit(findings.project(), material);
        Set<Integer> labels = new HashSet<>();
        for (Subtype subtype : material.getSubtypes().stream()
                .filter(Subtype::isSetEngineLabel)
                .toList()) {
            int label = subtype.getEngineLabel();
            String subject = "the subtype at position " + subtype.getModifier() + " has the MaterialModifier " + label;
            if (!labels.add(label) || label >= 0 && label < positions && !relabelled.contains(label)) {
                findings.error(
                        subtype,
                        SpritesPackage.Literals.SUBTYPE__ENGINE_LABEL,
                        "repeated-modifier",
                        subject + ", and so has another, which the engine refuses; remove \"engineLabel\"");
                findings.offer(relabelFix(material, true));
            } else if (label != subtype.getModifier()) {
                findings.warning(
                        subtype,
                        SpritesPackage.Literals.SUBTYPE__ENGINE_LABEL,
                        "modifier-position",
                        subject + ", but blocks choose it by position; remove \"engineLabel\" to make the two agree");
                findings.offer(relabelFix(material, false));
            }
        }
    }

    /**
     * Returns a fix that changes no block. It is marked as safe, and so applied without asking, only if the engine
     * would otherwise not start.
     */
    private static Fix relabelFix(Material material, boolean safe) {
        return new Fix(
                "Label the subtypes of " + Ref.to(material) + " by their positions",
                safe,
                draft -> draft.copyOf(material, Material.class).getSubtypes().forEach(Subtype::unsetEngineLabel));
    }
}
