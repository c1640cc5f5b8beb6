package org.inlay.sprites.ui.material;

import java.util.Optional;
import org.eclipse.emf.ecore.EReference;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.Subtype;
import org.inlay.sprites.model.Tile;

/** One of the three faces of a subtype. */
public record SubtypeFace(Subtype subtype, Side side) {
    /** The faces that a subtype has. */
    public enum Side {
        FRONT("Front", SpritesPackage.Literals.SUBTYPE__FRONT),
        TOP("Top", SpritesPackage.Literals.SUBTYPE__TOP),
        OBSCURED_TOP("Obscured top", SpritesPackage.Literals.SUBTYPE__OBSCURED_TOP);

        private final String label;
        private final EReference feature;

        Side(String label, EReference feature) {
            this.label = label;
            this.feature = feature;
        }

        String label() {
            return label;
        }
    }

    /** Returns the face's tile. Empty for an obscured top that falls back to the top. */
    Optional<Tile> tile() {
        return Optional.ofNullable((Tile) subtype.eGet(side.feature));
    }

    void set(Tile tile) {
        subtype.eSet(side.feature, tile);
    }
}
