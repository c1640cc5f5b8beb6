package org.inlay.sprites;

import java.util.Comparator;
import java.util.Optional;
import org.inlay.core.Project;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.Subtype;

/** Questions about a material's model. */
public final class Materials {
    private Materials() {}

    public static Optional<Subtype> firstSubtype(Material material) {
        return material.getSubtypes().stream().min(Comparator.comparingInt(Subtype::getModifier));
    }

    /** One more than the highest modifier that the material has or ever had, and so the next one to give out. */
    public static int modifierLimit(Project project, Material material) {
        return Math.max(
                project.loggedLimit(material, SpritesPackage.Literals.SUBTYPE__MODIFIER),
                material.getSubtypes().stream()
                        .mapToInt(subtype -> subtype.getModifier() + 1)
                        .max()
                        .orElse(0));
    }
}
