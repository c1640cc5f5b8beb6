package org.inlay.interop.merging;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Ref;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.CornerTerrains;
import org.inlay.sprites.Tiles;
import org.inlay.sprites.imports.ContextMerge;
import org.inlay.sprites.imports.ImportMergeBase;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.CornerCase;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.TerrainCase;

/**
 * Merges, three-way, what {@link ContextMerge} leaves alone: corner cases, contexts that name other tiles, and the
 * variants of any case. A case is identified by the terrains that it names.
 *
 * @param animationKeys gives each animation a key that a rename does not change
 * @param tileKeys does the same for each tile
 */
record TerrainCaseMerge(ImportMergeBase base, Function<Ref, String> animationKeys, Function<Ref, String> tileKeys) {
    /**
     * Merges which cases there are, and their layers. A case of the artist's own, or one that the artist has added to,
     * is never removed.
     */
    <T extends TerrainCase> void mergeCases(List<T> held, Predicate<T> isMerged, List<T> given) {
        Map<String, T> ours = byKey(held.stream().filter(isMerged).toList());
        byKey(given).forEach((key, theirs) -> {
            T own = ours.remove(key);
            String layers = hash(Tiles.layers(theirs));
            if (base.merge(key, "the " + key, own == null ? ImportMergeBase.NONE : hash(Tiles.layers(own)), layers)) {
                if (own == null) {
                    held.add(theirs);
                } else {
                    Tiles.layers(own).clear();
                    Tiles.layers(own).addAll(List.copyOf(Tiles.layers(theirs)));
                }
            }
        });
        ours.forEach((key, own) -> {
            String was = base.baseEntries().get(key);
            if (hash(Tiles.layers(own)).equals(was)
                    && own.getVariants().isEmpty()
                    && !(own instanceof Context context
                            && !context.getObscuredLayers().isEmpty())) {
                held.remove(own);
            } else if (was != null) {
                base.reportKept("the " + key);
            }
        });
    }

    /**
     * Merges each case's variants and weights as one value. Call it first, so that a case that the source has dropped
     * loses the source's variants.
     */
    void mergeVariants(List<? extends TerrainCase> held, List<? extends TerrainCase> given) {
        Map<String, ? extends TerrainCase> source = byKey(given);
        source.forEach((key, theirs) -> base.record("variants of the " + key, hashVariants(theirs)));
        byKey(held).forEach((key, own) -> {
            TerrainCase theirs = source.get(key);
            String thing = "variants of the " + key;
            String was = base.baseEntries().getOrDefault(thing, ImportMergeBase.NONE);
            if (theirs == null
                    ? hashVariants(own).equals(was)
                    : base.shouldTakeSource(
                            "the " + thing, Optional.of(was), hashVariants(own), hashVariants(theirs))) {
                own.setWeight(theirs == null ? 1 : theirs.getWeight());
                ECollections.setEList(
                        own.getVariants(),
                        theirs == null ? List.of() : List.copyOf(EcoreUtil.copyAll(theirs.getVariants())));
            }
        });
    }

    private <T extends TerrainCase> Map<String, T> byKey(List<T> cases) {
        return cases.stream()
                .collect(Collectors.toMap(this::keyOf, one -> one, (first, later) -> first, LinkedHashMap::new));
    }

    private String keyOf(TerrainCase shown) {
        if (shown instanceof CornerCase corners) {
            return CornerTerrains.corners(corners).stream()
                    .map(tile -> tile == null ? "none" : tileKeys.apply(Ref.to(tile)))
                    .collect(Collectors.joining(", ", "corners {", "}"));
        }
        return Contexts.demands((Context) shown).values().stream()
                .map(demand -> demand.getDirection() + ": "
                        + (demand.getTile() == null
                                ? Contexts.describe(demand)
                                : tileKeys.apply(Ref.to(demand.getTile()))))
                .collect(Collectors.joining(", ", "context {", "}"));
    }

    private String hash(List<Layer> layers) {
        return ImportMergeBase.hash(layers.stream()
                .map(layer -> animationKeys.apply(Ref.to(layer.getAnimation())))
                .toList());
    }

    private String hashVariants(TerrainCase shown) {
        return shown.getVariants().isEmpty() && shown.getWeight() == 1
                ? ImportMergeBase.NONE
                : ImportMergeBase.hash(shown.getWeight() + " "
                        + shown.getVariants().stream()
                                .map(variant -> hash(variant.getLayers()) + " " + variant.getWeight())
                                .toList());
    }
}
