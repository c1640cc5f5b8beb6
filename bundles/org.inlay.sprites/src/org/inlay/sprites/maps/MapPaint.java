package org.inlay.sprites.maps;

import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.sprites.Materials;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.Subtype;
import org.inlay.sprites.model.Tile;

/** What a cell can be painted with. */
public sealed interface MapPaint {
    /** A block, which may name a material or a modifier that does not exist. */
    record OfMaterial(Material material, int modifier) implements MapPaint {
        public Optional<Subtype> subtype() {
            return material.getSubtypes().stream()
                    .filter(subtype -> subtype.getModifier() == modifier)
                    .findFirst();
        }
    }

    /** An overlay whose picture depends on its neighbours in the same overlay. */
    record OfTile(Tile tile) implements MapPaint {}

    /** An overlay whose picture does not depend on its neighbours. */
    record OfAnimation(Animation animation) implements MapPaint {}

    /** The paint for a resource, if it is of a kind that can be painted with. A material gives its first subtype. */
    static Optional<MapPaint> of(EObject resource) {
        if (resource instanceof Material material) {
            return Optional.of(new OfMaterial(
                    material,
                    Materials.firstSubtype(material).map(Subtype::getModifier).orElse(0)));
        }
        return Optional.ofNullable(
                resource instanceof Tile tile
                        ? new OfTile(tile)
                        : resource instanceof Animation animation ? new OfAnimation(animation) : null);
    }

    default EObject resource() {
        return this instanceof OfMaterial block
                ? block.material()
                : this instanceof OfTile overlay ? overlay.tile() : ((OfAnimation) this).animation();
    }

    /** Returns this paint with the project's current version of its resource. */
    default MapPaint current(Project project) {
        EObject now =
                resource().eIsProxy() ? project.resolve(Ref.to(resource())).orElse(resource()) : resource();
        return this instanceof OfMaterial block
                ? new OfMaterial((Material) now, block.modifier())
                : of(now).orElseThrow();
    }
}
