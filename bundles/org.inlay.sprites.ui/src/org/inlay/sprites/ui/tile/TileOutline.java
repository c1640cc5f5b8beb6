package org.inlay.sprites.ui.tile;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.CornerCase;
import org.inlay.sprites.model.Neighbour;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.model.Variant;

/** The rows of a tile's Outline: its cards, numbered as on the canvas, each with its animations and variants. */
final class TileOutline {
    private TileOutline() {}

    static List<EObject> children(EObject object) {
        return object.eContents().stream()
                .filter(child -> !(child instanceof Neighbour))
                .toList();
    }

    /** Returns the label of a card, or empty for any other object. */
    static Optional<String> label(Tile tile, EObject object) {
        if (object instanceof Context context) {
            return Optional.of("Context " + tile.getContexts().indexOf(context)
                    + (Contexts.demands(context).isEmpty() ? ", default" : ""));
        }
        if (object instanceof CornerCase corners) {
            return Optional.of("Corner case " + tile.getCorners().indexOf(corners));
        }
        return Optional.of(object)
                .filter(Variant.class::isInstance)
                .map(card -> "Variant, " + TileCards.shareOf(card) + "%");
    }
}
