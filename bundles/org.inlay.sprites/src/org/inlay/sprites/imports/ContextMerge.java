package org.inlay.sprites.imports;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.eclipse.emf.common.util.ECollections;
import org.inlay.core.Ref;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Coverage;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Tile;

/**
 * Merges a source's contexts into a tile, three-way. A context is identified by the directions in which it demands the
 * given neighbour tile. Contexts that demand anything else belong to the artist, as do layers that the artist has put
 * above or below the imported ones.
 *
 * @param prefix distinguishes the entries of these contexts from the other entries of the merge base
 * @param keys gives each animation a key that a rename does not change
 */
public record ContextMerge(Tile tile, Ref neighbour, ImportMergeBase base, String prefix, Function<Ref, String> keys) {
    /** Merges the set of cases that the tile claims. */
    public void mergeLayout(Optional<Coverage> theirs) {
        if (base.merge(
                "layout",
                "the layout",
                tile.isSetLayout() ? tile.getLayout().getLiteral() : ImportMergeBase.NONE,
                theirs.map(Coverage::getLiteral).orElse(ImportMergeBase.NONE))) {
            theirs.ifPresentOrElse(tile::setLayout, tile::unsetLayout);
        }
    }

    /**
     * @param given the contexts as a fresh import creates them, not yet in a tile
     * @param leastDemands the fewest directions that a context from the source names
     */
    public void run(List<Context> given, int leastDemands) {
        Map<String, Context> ours = new LinkedHashMap<>();
        tile.getContexts().stream()
                .filter(context ->
                        Contexts.demands(context).size() >= leastDemands && Contexts.demandsOnly(context, neighbour))
                .forEach(context -> ours.putIfAbsent(keyOf(context), context));
        int next = 0;
        for (Context theirs : given) {
            String key = keyOf(theirs);
            String layers = formatLayers(layerHashesOf(theirs));
            base.record(key, layers);
            Optional<String> was = base.baseValue(key, layers);
            Context context = ours.remove(key);
            if (context != null) {
                mergeLayers(context, theirs, was);
                next = tile.getContexts().indexOf(context) + 1;
            } else if (was.isEmpty() || base.shouldTakeSource("the " + key, was, ImportMergeBase.NONE, layers)) {
                base.reportAdded("the " + key);
                tile.getContexts().add(next++, theirs);
            }
        }
        ours.forEach((key, context) -> {
            Optional<String> was = base.baseValue(key, ImportMergeBase.NONE);
            if (was.equals(Optional.of(formatLayers(layerHashesOf(context))))
                    && context.getObscuredLayers().isEmpty()
                    && context.getVariants().isEmpty()) {
                tile.getContexts().remove(context);
            } else if (!was.equals(Optional.of(ImportMergeBase.NONE))) {
                base.reportKept("the " + key);
            }
        });
    }

    private void mergeLayers(Context context, Context theirs, Optional<String> was) {
        List<String> own = layerHashesOf(context);
        List<String> given = layerHashesOf(theirs);
        if (own.equals(given) || was.equals(Optional.of(formatLayers(given)))) {
            return;
        }
        List<String> former = List.of(was.orElse(ImportMergeBase.NONE).split("\\+"));
        int start = Collections.indexOfSubList(own, former);
        if (start >= 0) {
            context.getLayers().subList(start, start + former.size()).clear();
            context.getLayers().addAll(start, List.copyOf(theirs.getLayers()));
        } else if (Collections.indexOfSubList(own, given) < 0
                && base.resolveConflict("the layers in the " + keyOf(context))) {
            ECollections.setEList(context.getLayers(), List.copyOf(theirs.getLayers()));
        }
    }

    private List<String> layerHashesOf(Context context) {
        return context.getLayers().stream()
                .map(layer -> ImportMergeBase.hash(keys.apply(Ref.to(layer.getAnimation()))))
                .toList();
    }

    private static String formatLayers(List<String> layers) {
        return layers.isEmpty() ? "empty" : String.join("+", layers);
    }

    private String keyOf(Context context) {
        Set<Direction> directions = Contexts.demands(context).keySet();
        return prefix
                + (directions.isEmpty()
                        ? "default context"
                        : directions.stream()
                                .map(Direction::getLiteral)
                                .collect(Collectors.joining("+", "context ", "")));
    }
}
