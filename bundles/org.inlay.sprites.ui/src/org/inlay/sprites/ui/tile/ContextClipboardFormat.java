package org.inlay.sprites.ui.tile;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.sprites.edits.TileEdits;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Condition;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.CornerCase;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.TerrainCase;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.values.Reals;

/**
 * Writes and reads a context or a corner case as one line for the clipboard: tab-separated pairs such as
 * {@code N tile/sand} and {@code layer animation/water}. A corner case starts with {@code case corners}. A pair such as
 * {@code variant 0.5} starts a variant of that weight, to which the layers after it belong.
 */
final class ContextClipboardFormat {
    private static final String LAYER = "layer";
    private static final String OBSCURED = "obscuredLayer";
    private static final String CORNER_CASE = "case corners\t";
    private static final String WEIGHT = "weight";
    private static final String VARIANT = "variant";

    private ContextClipboardFormat() {}

    static String write(TerrainCase terrainCase) {
        List<String> pairs = new ArrayList<>();
        TileCards.slotsOf(terrainCase).stream()
                .filter(slot -> !slot.demand().equals(TileEdits.NeighbourDemand.ANY))
                .forEach(slot -> pairs.add(slot.direction() + " "
                        + slot.demand()
                                .tile()
                                .map(tile -> Ref.to(tile).toString())
                                .orElse(slot.demand().condition().getLiteral())));
        if (terrainCase instanceof Context context) {
            context.getObscuredLayers().forEach(layer -> pairs.add(OBSCURED + " " + Ref.to(layer.getAnimation())));
        }
        TileCards.withVariants(terrainCase).forEach(card -> {
            if (card != terrainCase || terrainCase.getWeight() != 1) {
                pairs.add((card == terrainCase ? WEIGHT : VARIANT) + " " + Reals.format(TileCards.weightOf(card)));
            }
            TileCards.layersOf(card).forEach(layer -> pairs.add(LAYER + " " + Ref.to(layer.getAnimation())));
        });
        return (terrainCase instanceof CornerCase ? CORNER_CASE : "") + String.join("\t", pairs);
    }

    /** Parses a line. Empty if the line is not a case, or names a resource that the project lacks. */
    static Optional<TerrainCase> read(Project project, String line) {
        boolean hasCorners = line.startsWith(CORNER_CASE);
        TerrainCase read =
                hasCorners ? SpritesFactory.eINSTANCE.createCornerCase() : SpritesFactory.eINSTANCE.createContext();
        for (String pair : line.substring(hasCorners ? CORNER_CASE.length() : 0).split("\t")) {
            if (!readPair(
                    project,
                    read,
                    pair.substring(0, Math.max(0, pair.indexOf(' '))),
                    pair.substring(pair.indexOf(' ') + 1))) {
                return Optional.empty();
            }
        }
        return Optional.of(read);
    }

    private static boolean readPair(Project project, TerrainCase read, String key, String value) {
        EObject target = Ref.parse(value).flatMap(project::resolve).orElse(null);
        Optional<NeighbourSlot> slot = TileCards.slotsOf(read).stream()
                .filter(candidate -> candidate.direction() == Direction.get(key))
                .findFirst();
        if (target instanceof Animation animation && key.equals(LAYER)) {
            TileCards.layersOf(lastCard(read)).add(TileEdits.newLayer(animation));
        } else if (target instanceof Animation animation && key.equals(OBSCURED) && read instanceof Context context) {
            context.getObscuredLayers().add(TileEdits.newLayer(animation));
        } else if (slot.isPresent() && target instanceof Tile tile) {
            slot.get().set(NeighbourSlot.demandFor(tile));
        } else if (slot.isPresent() && Condition.get(value) != null) {
            slot.get().set(new TileEdits.NeighbourDemand(Condition.get(value), Optional.empty()));
        } else if (List.of(WEIGHT, VARIANT).contains(key) && VariantActions.whyNotWeight(value) == null) {
            if (key.equals(VARIANT)) {
                read.getVariants().add(SpritesFactory.eINSTANCE.createVariant());
            }
            TileCards.setWeight(lastCard(read), Reals.parse(value));
        } else {
            return false;
        }
        return true;
    }

    private static EObject lastCard(TerrainCase read) {
        return TileCards.withVariants(read).reduce((earlier, later) -> later).orElseThrow();
    }
}
