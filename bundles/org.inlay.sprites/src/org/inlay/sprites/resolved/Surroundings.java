package org.inlay.sprites.resolved;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.sprites.Neighbourhood;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.TerrainExplanation;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Tile;

/**
 * A tile with all that decides its picture. It is the key of a cache that is asked for each cell, so it holds an array
 * and a mask.
 */
public final class Surroundings {
    private final Tile tile;
    private final Tile[] neighbours;
    private final int covered;
    private final boolean isObscured;
    /** The corners, for a cell of a dual grid. */
    private final List<Tile> corners;

    private final OptionalDouble noise;

    /**
     * @param neighbours by direction; null where there is none
     * @param covered a bit for each direction whose neighbour lies under a block
     */
    Surroundings(Tile tile, Tile[] neighbours, int covered, boolean isObscured) {
        this(tile, neighbours, covered, isObscured, List.of(), OptionalDouble.empty());
    }

    private Surroundings(
            Tile tile, Tile[] neighbours, int covered, boolean isObscured, List<Tile> corners, OptionalDouble noise) {
        this.corners = corners;
        this.noise = noise;
        this.tile = tile;
        this.neighbours = neighbours;
        this.covered = covered;
        this.isObscured = isObscured;
    }

    public Tile tile() {
        return tile;
    }

    /** Whether the tile shows its obscured layers. */
    public boolean isObscured() {
        return isObscured;
    }

    public Neighbourhood neighbourhood() {
        Map<Direction, Tile> tiles = new EnumMap<>(Direction.class);
        IntStream.range(0, neighbours.length)
                .filter(index -> neighbours[index] != null)
                .forEach(index -> tiles.put(Direction.get(index), neighbours[index]));
        return new Neighbourhood(
                tiles,
                Direction.VALUES.stream()
                        .filter(direction -> (covered >> direction.getValue() & 1) == 1)
                        .collect(Collectors.toSet()));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Surroundings that
                && tile == that.tile
                && covered == that.covered
                && isObscured == that.isObscured
                && Arrays.equals(neighbours, that.neighbours);
    }

    @Override
    public int hashCode() {
        return (Arrays.hashCode(neighbours) * 31 + tile.hashCode()) * 31 + covered;
    }

    /** Returns a copy that can explain one cell. What it adds is no part of the key. */
    Surroundings explaining(List<Tile> atCorners, OptionalDouble cellNoise) {
        return new Surroundings(tile, neighbours, covered, isObscured, atCorners, cellNoise);
    }

    /** Says how corners, order, {@code countsAs} and variants made the cell's picture. */
    public List<TerrainExplanation.Line> explain(SpriteEngine engine) {
        return corners.isEmpty()
                ? TerrainExplanation.of(engine, tile, neighbourhood(), noise)
                : TerrainExplanation.of(corners, noise);
    }
}
