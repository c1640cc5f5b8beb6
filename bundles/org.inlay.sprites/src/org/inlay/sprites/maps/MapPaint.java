package org.inlay.sprites.maps;

import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Ref;
import org.inlay.sprites.Materials;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.Subtype;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.values.Flip;

/**
 * What a cell holds, apart from any map's legend: a sprite by its number, an animation, a tile or a material.
 *
 * @param modifier chooses a material's subtype
 */
public record MapPaint(Ref ref, int modifier, Flip flip) {
    public static MapPaint of(Ref ref) {
        return new MapPaint(ref, 0, Flip.NONE);
    }

    /** Returns the paint for a resource, if a cell can hold it. A material gives its first subtype. */
    public static Optional<MapPaint> of(EObject resource) {
        if (resource instanceof Material material) {
            return Optional.of(new MapPaint(
                    Ref.to(material),
                    Materials.firstSubtype(material).map(Subtype::getModifier).orElse(0),
                    Flip.NONE));
        }
        if (resource instanceof Sprite sprite && !sprite.eIsProxy()) {
            return Optional.of(
                    of(Ref.part(SpriteTypes.SPRITE, Ref.to(Sheets.of(sprite)).name(), sprite.getNumber())));
        }
        return resource instanceof Tile || resource instanceof Animation
                ? Optional.of(of(Ref.to(resource)))
                : Optional.empty();
    }

    public boolean isBlock() {
        return ref.type().equals(SpriteTypes.MATERIAL);
    }

    public boolean isSprite() {
        return ref.type().equals(SpriteTypes.SPRITE);
    }

    /**
     * Returns this paint after a further flip. Tiles and materials choose their pictures by their neighbours, and so do
     * not flip.
     */
    public MapPaint flipped(Flip next) {
        return isBlock() || ref.type().equals(SpriteTypes.TILE) ? this : new MapPaint(ref, modifier, flip.then(next));
    }
}
