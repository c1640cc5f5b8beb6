package org.inlay.sprites;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.sprites.model.CornerCase;
import org.inlay.sprites.model.Tile;

/**
 * Chooses the cases that are drawn for four corner terrains. It indexes each tile's cases once, so it is out of date
 * when a tile changes.
 */
public final class CornerStacker {
    private static final int CORNERS = 4;
    /** For each tile, its cases by the tiles that they name. */
    private final Map<Tile, Map<List<Object>, CornerCase>> byTiles = new HashMap<>();
    /** For each tile, its cases by the terrains that the named tiles count as. */
    private final Map<Tile, Map<List<Object>, CornerCase>> byTerrains = new HashMap<>();
    /**
     * Returns the cases that are drawn, bottom first. Each step takes the case that shows the most of the lowest
     * terrains that are still to be drawn.
     *
     * @param corners NW, NE, SW and SE; null where there is no terrain
     */
    public List<CornerCase> stack(List<Tile> corners) {
        List<Tile> owners = corners.stream()
                .filter(Objects::nonNull)
                .flatMap(tile -> Tiles.chain(tile).stream())
                .distinct()
                .toList();
        owners.forEach(this::index);
        Optional<CornerCase> exact = find(byTiles, owners, corners);
        if (exact.isPresent()) {
            return List.of(exact.get());
        }
        List<Tile> terrains = terrainsAt(corners);
        List<Tile> order = new ArrayList<>();
        terrains.stream().filter(Objects::nonNull).forEach(tile -> {
            if (!Tiles.contains(order, tile)) {
                order.add(tile);
            }
        });
        order.sort(Tiles.LOWEST_FIRST);
        int[] ranks = CornerTerrains.keys(terrains).stream()
                .mapToInt(CornerTerrains.keys(order)::indexOf)
                .toArray();
        List<CornerCase> stack = new ArrayList<>();
        int low = 0;
        while (low < order.size()) {
            int high = order.size();
            Optional<CornerCase> found = Optional.empty();
            while (found.isEmpty() && high > low) {
                high--;
                found = showing(owners, order, ranks, low, high);
            }
            List<CornerCase> step =
                    found.isPresent() ? List.of(found.get()) : fromPieces(owners, order.get(low), maskFrom(ranks, low));
            if (step.isEmpty() && low == 0 && maskFrom(ranks, 0) != CornerTerrains.FULL) {
                return stack(filled(corners));
            }
            stack.addAll(step);
            if (step.isEmpty() && ranks[0] == low) {
                // Without an edge, a terrain fills one square for each of its cells.
                own(owners, order.get(low), CornerTerrains.FULL).ifPresent(stack::add);
            }
            low = high + 1;
        }
        return stack;
    }
    /**
     * Returns a case that shows the terrains from one rank to another at their corners, and leaves lower ones open. A
     * corner of a higher terrain is drawn over later, so the case may show any of its terrains there.
     */
    private Optional<CornerCase> showing(List<Tile> owners, List<Tile> order, int[] ranks, int low, int high) {
        return IntStream.rangeClosed(low, high)
                .mapToObj(step -> order.get(high + low - step))
                .flatMap(beneath -> find(
                        byTerrains,
                        owners,
                        Arrays.stream(ranks)
                                .mapToObj(rank -> rank < low ? null : rank > high ? beneath : order.get(rank))
                                .toList())
                        .stream())
                .findFirst();
    }
    /** Makes two opposite corners, which many sets lack, of the cases for each. */
    private List<CornerCase> fromPieces(List<Tile> owners, Tile terrain, int mask) {
        boolean isDiagonal =
                mask == (CornerTerrains.NW | CornerTerrains.SE) || mask == (CornerTerrains.NE | CornerTerrains.SW);
        List<CornerCase> pieces = Stream.of(Integer.lowestOneBit(mask), Integer.highestOneBit(mask))
                .flatMap(corner -> own(owners, terrain, corner).stream())
                .toList();
        return isDiagonal && pieces.size() == 2 ? pieces : List.of();
    }

    private Optional<CornerCase> own(List<Tile> owners, Tile terrain, int mask) {
        return find(byTerrains, owners, CornerTerrains.corners(terrain, mask));
    }

    private void index(Tile owner) {
        if (!byTiles.containsKey(owner)) {
            Map<List<Object>, CornerCase> tiles = new HashMap<>();
            Map<List<Object>, CornerCase> terrains = new HashMap<>();
            for (CornerCase drawn : owner.getCorners()) {
                List<Object> named = CornerTerrains.keys(CornerTerrains.corners(drawn));
                List<Object> counted = CornerTerrains.keys(terrainsAt(CornerTerrains.corners(drawn)));
                tiles.putIfAbsent(named, drawn);
                // A meeting of a tile with one that counts as it is no picture of their common terrain.
                if (new HashSet<>(named).size() == new HashSet<>(counted).size()) {
                    terrains.putIfAbsent(counted, drawn);
                }
            }
            byTiles.put(owner, tiles);
            byTerrains.put(owner, terrains);
        }
    }

    private static Optional<CornerCase> find(
            Map<Tile, Map<List<Object>, CornerCase>> index, List<Tile> owners, List<Tile> corners) {
        List<Object> keys = CornerTerrains.keys(corners);
        return owners.stream()
                .map(owner -> index.get(owner).get(keys))
                .filter(Objects::nonNull)
                .findFirst();
    }

    private static List<Tile> terrainsAt(List<Tile> corners) {
        return corners.stream()
                .map(tile -> tile == null ? null : Tiles.terrainOf(tile))
                .toList();
    }

    private static int maskFrom(int[] ranks, int low) {
        return IntStream.range(0, CORNERS)
                .filter(corner -> ranks[corner] >= low)
                .map(corner -> 1 << corner)
                .sum();
    }
    /** Gives each empty corner the terrain beside it, or else the one above or below it, or else the opposite one. */
    private static List<Tile> filled(List<Tile> corners) {
        return IntStream.range(0, CORNERS)
                .mapToObj(corner -> IntStream.range(0, CORNERS)
                        .mapToObj(step -> corners.get(corner ^ step))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElseThrow())
                .toList();
    }
}
