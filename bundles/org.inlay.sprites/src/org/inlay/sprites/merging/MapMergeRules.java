package org.inlay.sprites.merging;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Names;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.problems.Refusal;
import org.inlay.merge.model.MergeRules;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.GroupLayer;
import org.inlay.sprites.model.ImageLayer;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.ObjectLayer;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.Swatch;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Size;

/**
 * Merges maps by cell. It brings the three versions to one legend and one size, and then gives both sides the merged
 * cells.
 */
public final class MapMergeRules implements MergeRules {
    /** Positions that differ by less than this differ only by rounding. */
    private static final double ROUNDING = 1e-6;

    @Override
    public boolean appliesTo(EClass root) {
        return SpritesPackage.Literals.BLOCK_MAP.isSuperTypeOf(root);
    }

    @Override
    public Optional<String> identityOf(EObject object) {
        if (object instanceof MapLayer layer) {
            return Optional.of(MapLayers.keyOf(layer));
        }
        return object instanceof Swatch swatch ? Optional.ofNullable(swatch.getSymbol()) : Optional.empty();
    }

    /** Two new groups or layers of objects can hold what both sides have put there, so they become one. */
    @Override
    public List<String> separate(
            EObject base, EObject published, EObject unpublished, BiPredicate<EObject, EObject> areAlike) {
        Map<String, MapLayer> rivals = new HashMap<>();
        MapLayers.all((BlockMap) published).forEach(layer -> rivals.put(MapLayers.keyOf(layer), layer));
        List<MapLayer> all = Stream.of(base, published, unpublished)
                .flatMap(map -> MapLayers.all((BlockMap) map).stream())
                .toList();
        MapLayers.all((BlockMap) base).forEach(layer -> rivals.remove(MapLayers.keyOf(layer)));
        List<String> changes = new ArrayList<>();
        for (MapLayer layer : MapLayers.all((BlockMap) unpublished)) {
            String key = MapLayers.keyOf(layer);
            MapLayer rival = rivals.get(key);
            boolean holdsBoth = (layer instanceof ObjectLayer || layer instanceof GroupLayer)
                    && layer.eClass().isInstance(rival);
            if (rival != null && !holdsBoth && !areAlike.test(rival, layer)) {
                String free = Names.unique(
                        key, taken -> all.stream().map(MapLayers::keyOf).anyMatch(taken::equals));
                if (Objects.equals(layer.getName(), rival.getName())) {
                    layer.setName(layer.getName() + " " + free.substring(free.lastIndexOf('_') + 1));
                }
                MapLayers.setKey(layer, free);
                changes.add("the layer " + key + " becomes " + free);
            }
        }
        return changes;
    }

    @Override
    public void beforeMatching(ThreeWay<EObject> roots) {
        LegendMerge.agreeOnSymbols(roots.map(BlockMap.class::cast));
    }

    @Override
    public void beforeMerging(Context context) {
        ThreeWay<BlockMap> maps = context.roots().map(BlockMap.class::cast);
        ImportRecordMerge.agreeOnOrigins(maps.map(BlockMap::getOrigin));
        ImportRecordMerge.agreeOnBases(maps.map(BlockMap::getImportBase), context.decisions());
        Map<Side, ShiftDetector> detectors = new EnumMap<>(Side.class);
        Map<Side, List<Cell>> shifts = new EnumMap<>(Side.class);
        for (Side side : Side.values()) {
            detectors.put(side, new ShiftDetector(context, side));
            shifts.put(side, detectors.get(side).shifts());
        }
        ThreeWay<MapBounds> bounds = new ThreeWay<>(
                MapBounds.of(maps.base(), new Cell(0, 0)),
                MapBounds.of(maps.ours(), shifts.get(Side.OURS).get(0)),
                MapBounds.of(maps.theirs(), shifts.get(Side.THEIRS).get(0)));
        List<LayerCellMerge> layers = versionsOfAll(context, GridLayer.class).stream()
                .flatMap(MapMergeRules::apartIfBothAreNew)
                .map(versions -> new LayerCellMerge(versions, bounds))
                .toList();
        for (Side side : Side.values()) {
            if (shifts.get(side.other()).size() > 1
                    && !haveTheSameCells(context)
                    && (detectors.get(side).hasPlacedThings(shifts.get(side).get(0))
                            || layers.stream().anyMatch(layer -> layer.isPaintedIn(side, bounds.on(side))))) {
                throw Refusal.of("one resized the map, and nothing shows at which edges, so the other's cells and"
                        + " objects have no certain place");
            }
        }

        MapBounds merged = MapBounds.merge(
                bounds,
                (side, area) -> layers.stream().anyMatch(layer -> layer.isPaintedIn(side, area)),
                context.decisions());
        layers.forEach(layer -> layer.apply(merged, context.decisions()));
        if (bounds.isChangedOn(Side.OURS) || bounds.isChangedOn(Side.THEIRS)) {
            ThreeWay<Position> distances = new ThreeWay<>(
                    distance(context, maps.base(), bounds.base(), merged),
                    distance(context, maps.ours(), bounds.ours(), merged),
                    distance(context, maps.theirs(), bounds.theirs(), merged));
            versionsOfAll(context, MapObject.class)
                    .forEach(object -> move(object, distances, MapObject::getAt, MapObject::setAt));
            versionsOfAll(context, ImageLayer.class)
                    .forEach(image -> move(image, distances, ImageLayer::getOffset, ImageLayer::setOffset));
            maps.stream().forEach(map -> map.setSize(merged.size()));
        }
    }

    @Override
    public void afterMerging(ThreeWay<EObject> roots, EObject merged) {
        LegendMerge.restoreUsedSwatches(roots.map(BlockMap.class::cast), (BlockMap) merged);
    }

    /** Returns the versions of each object of a class that any of the three maps has. */
    static <T> List<ThreeWay<T>> versionsOfAll(Context context, Class<T> kind) {
        return context.roots().stream()
                .flatMap(root -> ModelAnnotations.objects(root).stream())
                .filter(kind::isInstance)
                .map(object -> context.versionsOf(object).map(kind::cast))
                .distinct()
                .toList();
    }

    /** Whether the sides agree on the size and on every cell, so that neither is shifted against the other. */
    private static boolean haveTheSameCells(Context context) {
        ThreeWay<Size> sizes = context.roots().map(map -> Maps.size((BlockMap) map));
        return sizes.ours().equals(sizes.theirs())
                && versionsOfAll(context, GridLayer.class).stream()
                        .map(layer -> layer.map(own -> own == null ? List.of() : List.copyOf(own.getRows())))
                        .allMatch(rows -> rows.ours().equals(rows.theirs()));
    }

    /** Two new layers with one key are not one layer, so their cells are not mixed. */
    private static Stream<ThreeWay<GridLayer>> apartIfBothAreNew(ThreeWay<GridLayer> layer) {
        return layer.base() == null && layer.isConflict()
                ? Stream.of(new ThreeWay<>(null, layer.ours(), null), new ThreeWay<>(null, null, layer.theirs()))
                : Stream.of(layer);
    }

    private static Position distance(Context context, BlockMap map, MapBounds from, MapBounds to) {
        Size cell = Maps.cellSize(context.project(), map);
        return new Position((from.left() - to.left()) * cell.width(), (from.top() - to.top()) * cell.height());
    }

    private static <T> void move(
            ThreeWay<T> thing, ThreeWay<Position> distances, Function<T, Position> get, BiConsumer<T, Position> set) {
        Position base = thing.base() == null ? null : get.apply(thing.base()).plus(distances.base());
        if (base != null) {
            set.accept(thing.base(), base);
        }
        for (Side side : Side.values()) {
            if (thing.on(side) != null) {
                Position own = get.apply(thing.on(side)).plus(distances.on(side));
                set.accept(thing.on(side), base != null && isSame(own, base) ? base : own);
            }
        }
    }

    static boolean isSame(Position one, Position other) {
        return Math.hypot(one.x() - other.x(), one.y() - other.y()) < ROUNDING;
    }
}
