package org.inlay.sprites.ui.tile;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.EObject;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.CornerCase;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.TerrainCase;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.model.Variant;

/** What the tile editor shows as cards: each context and corner case, and each of their variants. */
final class TileCards {
    private TileCards() {}

    /** Returns the card of a case, followed by those of its variants. */
    static Stream<EObject> withVariants(TerrainCase terrainCase) {
        return Stream.concat(Stream.of(terrainCase), terrainCase.getVariants().stream());
    }

    static TerrainCase caseOf(EObject card) {
        return (TerrainCase) (card instanceof Variant ? card.eContainer() : card);
    }

    static EList<Layer> layersOf(EObject card) {
        return card instanceof Context context
                ? context.getLayers()
                : card instanceof CornerCase corners ? corners.getLayers() : ((Variant) card).getLayers();
    }

    static double weightOf(EObject card) {
        return card instanceof Variant variant ? variant.getWeight() : ((TerrainCase) card).getWeight();
    }

    static void setWeight(EObject card, double weight) {
        if (card instanceof Variant variant) {
            variant.setWeight(weight);
        } else {
            ((TerrainCase) card).setWeight(weight);
        }
    }

    /** Returns how often a card's picture is chosen among those of its case, in per cent. */
    static long shareOf(EObject card) {
        return Math.round(100
                * weightOf(card)
                / withVariants(caseOf(card)).mapToDouble(TileCards::weightOf).sum());
    }

    /** Returns a card's eight neighbours, its four corners or, for a variant, nothing. */
    static List<NeighbourSlot> slotsOf(EObject card) {
        return card instanceof TerrainCase terrainCase
                ? Direction.VALUES.stream()
                        .filter(direction -> card instanceof Context || NeighbourSlot.CORNERS.containsKey(direction))
                        .map(direction -> new NeighbourSlot(terrainCase, direction))
                        .toList()
                : List.of();
    }

    static void add(Tile tile, TerrainCase terrainCase) {
        if (terrainCase instanceof Context context) {
            tile.getContexts().add(context);
        } else {
            tile.getCorners().add((CornerCase) terrainCase);
        }
    }
}
