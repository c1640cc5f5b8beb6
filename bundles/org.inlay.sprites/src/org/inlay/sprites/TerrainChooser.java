package org.inlay.sprites;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.TerrainCase;
import org.inlay.sprites.model.Tile;

/**
 * Chooses the cases that a tile of either kind shows among its neighbours. Previews and the build both ask it. It
 * caches what it learns of tiles, so it is out of date when one changes.
 */
public final class TerrainChooser {
    private final SpriteEngine engine;
    private final CornerStacker corners = new CornerStacker();
    private final Map<Tile, ContextMatcher> matchers = new HashMap<>();
    private final Map<List<Tile>, Boolean> below = new HashMap<>();

    public TerrainChooser(SpriteEngine engine) {
        this.engine = engine;
    }
    /**
     * Returns the cases that are drawn, bottom first, or none if no case fits. A corner terrain is drawn as on a block.
     */
    public List<TerrainCase> choose(Tile tile, Neighbourhood around) {
        if (CornerTerrains.isCorner(tile)) {
            return choose(CornerTerrains.onBlock(tile, around));
        }
        return matcher(tile).winner(around).stream()
                .<TerrainCase>flatMap(winner ->
                        Stream.concat(beneath(tile, around).flatMap(this::interior).stream(), Stream.of(winner)))
                .toList();
    }
    /** Returns the cases that are drawn for four corners, bottom first. */
    public List<TerrainCase> choose(List<Tile> atCorners) {
        return List.copyOf(corners.stack(atCorners));
    }
    /**
     * Returns the neighbour whose interior is drawn beneath a tile: the highest of those that are lower, in the
     * directions that the tile looks in.
     */
    public Optional<Tile> beneath(Tile tile, Neighbourhood around) {
        return Direction.VALUES.stream()
                .filter(direction ->
                        isBelow(around.neighbours().get(direction), tile) && looksAt(tile, direction, around))
                .map(around.neighbours()::get)
                .distinct()
                .map(Tiles::terrainOf)
                .max(Tiles.LOWEST_FIRST);
    }
    /**
     * Whether a neighbour can decide between a tile's contexts. A diagonal one can only if a context asks for it whose
     * demands on the two sides beside it are met.
     */
    public boolean looksAt(Tile tile, Direction direction, Neighbourhood around) {
        return matcher(tile).looksAt(direction, around);
    }

    private Optional<Context> interior(Tile tile) {
        return matcher(tile).winner(Neighbourhood.allOf(tile));
    }

    private ContextMatcher matcher(Tile tile) {
        return matchers.computeIfAbsent(tile, first -> new ContextMatcher(engine, tile));
    }

    private boolean isBelow(Tile lower, Tile higher) {
        return lower != null && below.computeIfAbsent(List.of(lower, higher), first -> Tiles.isBelow(lower, higher));
    }
}
