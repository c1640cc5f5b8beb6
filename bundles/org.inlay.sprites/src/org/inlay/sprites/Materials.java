package org.inlay.sprites;

import java.util.Comparator;
import java.util.Optional;
import org.inlay.core.Project;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.Subtype;

/** Queries on a material's model. */
public final class Materials {
    private Materials() {}

    public static Optional<Subtype> firstSubtype(Material material) {
        return material.getSubtypes().stream().min(Comparator.comparingInt(Subtype::getModifier));
    }

    public static Optional<Subtype> subtype(Material material, int modifier) {
        return material.getSubtypes().stream()
                .filter(subtype -> subtype.getModifier() == modifier)
                .findFirst();
    }

    /**
     * Returns the modifier for a new subtype. It is also above those that {@code ids.log} has lost, so this may read
     * git's history.
     */
    public static int nextModifier(Project project, Material material) {
        return Math.max(
                modifierLimit(project, material),
                project.snapshot().idLimits().givenOut(material, SpritesPackage.Literals.SUBTYPE__MODIFIER));
    }

    /** One more than the highest modifier that the material has, or that {@code ids.log} has for it. */
    public static int modifierLimit(Project project, Material material) {
        return Math.max(
                project.snapshot().idLimits().logged(material, SpritesPackage.Literals.SUBTYPE__MODIFIER),
                material.getSubtypes().stream()
                        .mapToInt(subtype -> subtype.getModifier() + 1)
                        .max()
                        .orElse(0));
    }
}
