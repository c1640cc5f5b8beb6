package org.inlay.sprites;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.inlay.core.Document;
import org.inlay.core.Ref;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.CornerCase;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.TerrainCase;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.model.Variant;
import org.inlay.sprites.values.Cell;

/** What holds for terrain tiles of both kinds: whom they count as, their order, and the pictures of their cases. */
public final class Tiles {
    /** Lowest first: by order, which is 0 if it is not given, and then by name. */
    public static final Comparator<Tile> LOWEST_FIRST =
            Comparator.comparingInt(Tile::getOrder).thenComparing(Tiles::nameOf);

    private Tiles() {}
    /**
     * Returns a tile followed by those that it counts as. The list ends before a missing tile, and before a tile would
     * repeat.
     */
    public static List<Tile> chain(Tile tile) {
        List<Tile> chain = new ArrayList<>(List.of(tile));
        for (Tile next = tile.getCountsAs();
                next != null && !next.eIsProxy() && !contains(chain, next);
                next = next.getCountsAs()) {
            chain.add(next);
        }
        return chain;
    }
    /** Returns the tile at the end of a tile's chain. Tiles with the same end are one terrain to their neighbours. */
    public static Tile terrainOf(Tile tile) {
        if (tile.getCountsAs() == null) {
            return tile;
        }
        List<Tile> chain = chain(tile);
        return chain.get(chain.size() - 1);
    }
    /** Returns the first tile of a tile's chain that has any cases, or else the tile itself. */
    public static Tile drawnAs(Tile tile) {
        return tile.getCountsAs() == null || hasCases(tile)
                ? tile
                : chain(tile).stream().filter(Tiles::hasCases).findFirst().orElse(tile);
    }
    /** Whether two objects stand for one tile, as an editor's copy and the saved tile do. */
    public static boolean isSame(Tile one, Tile other) {
        return one == other || Objects.equals(key(one), key(other));
    }
    /** Returns a tile's contexts and then its corner cases. */
    public static List<TerrainCase> cases(Tile tile) {
        return Stream.<TerrainCase>concat(tile.getContexts().stream(), tile.getCorners().stream())
                .toList();
    }
    /**
     * Returns the case that stands for a tile in lists: the full case of a corner terrain, and otherwise the default
     * context.
     */
    public static Optional<TerrainCase> shownCase(Tile tile) {
        Tile drawn = drawnAs(tile);
        return drawn.getCorners().isEmpty()
                ? Contexts.defaultOf(drawn).map(TerrainCase.class::cast)
                : Optional.of(CornerTerrains.stack(CornerTerrains.corners(tile, CornerTerrains.FULL)).stream()
                        .findFirst()
                        .orElse(drawn.getCorners().get(0)));
    }
    /** Returns the layers of a case itself, as against those of its variants. */
    public static List<Layer> layers(TerrainCase drawn) {
        return drawn instanceof Context context ? context.getLayers() : ((CornerCase) drawn).getLayers();
    }
    /** Returns every layer within a case: its own, its obscured ones and those of its variants. */
    public static Stream<Layer> allLayers(TerrainCase drawn) {
        List<Layer> all = new ArrayList<>(layers(drawn));
        if (drawn instanceof Context context) {
            all.addAll(context.getObscuredLayers());
        }
        drawn.getVariants().forEach(variant -> all.addAll(variant.getLayers()));
        return all.stream();
    }
    /**
     * Returns which picture of a case a cell shows: 0 for the case's own layers, and 1 for its first variant. A weight
     * below 0 counts as 0.
     *
     * @param noise from 0 up to 1
     */
    public static int pick(TerrainCase drawn, double noise) {
        List<Variant> variants = drawn.getVariants();
        double total = Math.max(0, drawn.getWeight());
        for (Variant variant : variants) {
            total += Math.max(0, variant.getWeight());
        }
        double rest = noise * total - Math.max(0, drawn.getWeight());
        int picked = 0;
        while (total > 0 && rest >= 0 && picked < variants.size()) {
            rest -= Math.max(0, variants.get(picked++).getWeight());
        }
        return picked;
    }
    /** Returns a value that is equal for all objects that stand for one tile, or null for null. */
    static Object key(Tile tile) {
        return tile != null && isNamed(tile) ? Ref.to(tile).key() : tile;
    }

    static String nameOf(Tile tile) {
        return isNamed(tile) ? Ref.to(tile).shortForm() : "";
    }

    static boolean contains(List<Tile> tiles, Tile tile) {
        return tiles.stream().anyMatch(each -> isSame(each, tile));
    }

    private static boolean hasCases(Tile tile) {
        return !tile.getContexts().isEmpty() || !tile.getCorners().isEmpty();
    }

    private static boolean isNamed(Tile tile) {
        return tile.eIsProxy() || tile.eResource() instanceof Document;
    }

    /**
     * Whether two tiles with contexts both have an order, and the first is the lower terrain. False if either is null.
     */
    public static boolean isBelow(Tile lower, Tile higher) {
        return isOrdered(lower) && isOrdered(higher) && LOWEST_FIRST.compare(terrainOf(lower), terrainOf(higher)) < 0;
    }

    /**
     * Whether a neighbour meets a demand for another tile: it counts as that tile, or the demand is for the asking
     * tile's own terrain and the neighbour is of that terrain or a higher one. False if the neighbour or the demanded
     * tile is null.
     */
    public static boolean passesFor(Tile neighbour, Tile demanded, Tile asking) {
        return neighbour != null
                && demanded != null
                && (contains(chain(neighbour), demanded)
                        || contains(chain(asking), demanded)
                                && (isSame(terrainOf(neighbour), terrainOf(asking)) || isBelow(asking, neighbour)));
    }

    /** Whether a tile has an order or counts as another, so that it may pass for a tile that it is not. */
    public static boolean isRelated(Tile tile) {
        return tile.isSetOrder() || tile.getCountsAs() != null;
    }

    /** Returns the number from which a cell's variants are picked. It depends on nothing but the cell's position. */
    public static double noiseAt(Cell cell) {
        return cell.noise(-1);
    }

    /**
     * Returns the layers of a stack of cases, bottom first.
     *
     * @param noise picks the variants; without it each case shows its own layers
     * @param isObscured whether a context that has obscured layers shows those
     */
    public static List<Layer> layers(List<TerrainCase> cases, OptionalDouble noise, boolean isObscured) {
        List<Layer> layers = new ArrayList<>();
        for (TerrainCase drawn : cases) {
            int picked = noise.isPresent() ? pick(drawn, noise.getAsDouble()) : 0;
            if (isObscured
                    && drawn instanceof Context context
                    && !context.getObscuredLayers().isEmpty()) {
                layers.addAll(context.getObscuredLayers());
            } else {
                layers.addAll(
                        picked == 0
                                ? layers(drawn)
                                : drawn.getVariants().get(picked - 1).getLayers());
            }
        }
        return layers;
    }

    private static boolean isOrdered(Tile tile) {
        return tile != null && terrainOf(tile).isSetOrder() && !CornerTerrains.isCorner(tile);
    }
}
