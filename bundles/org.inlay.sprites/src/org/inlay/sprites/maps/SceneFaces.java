package org.inlay.sprites.maps;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.inlay.sprites.Neighbourhood;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Subtype;
import org.inlay.sprites.model.Tile;

/** The tile on each face of a scene, and its neighbours, by the engine's rules. */
public final class SceneFaces {
    /** {@code TOP} and {@code FRONT} name a block's two faces wherever an overlay's index is expected. */
    public static final int TOP = -1;

    public static final int FRONT = -2;

    /** A tile as it is shown at some place. */
    public record ShownTile(Tile tile, Neighbourhood around) {}

    private final Scene scene;
    private final boolean obscuredLayers;
    private final boolean obscuredTops;
    private final Map<MapPaint, Optional<Subtype>> subtypes = new HashMap<>();

    SceneFaces(Scene scene, SpriteEngine engine) {
        this.scene = scene;
        this.obscuredLayers = engine.hasObscuredLayers();
        this.obscuredTops = engine.hasObscuredTops();
    }

    /** @param face {@link #TOP}, {@link #FRONT} or the index of an overlay */
    Optional<Tile> tile(int x, int y, int z, int face) {
        if (face >= 0) {
            return scene.overlay(x, y, z, face)
                    .map(MapPaint::resource)
                    .filter(Tile.class::isInstance)
                    .map(Tile.class::cast);
        }
        return scene.block(x, y, z)
                .flatMap(paint -> subtypes.computeIfAbsent(paint, block -> ((MapPaint.OfMaterial) block).subtype()))
                .map(subtype -> {
                    boolean obscured =
                            face == TOP && obscuredTops && subtype.getObscuredTop() != null && isCovered(x, y, z, TOP);
                    return face == FRONT ? subtype.getFront() : obscured ? subtype.getObscuredTop() : subtype.getTop();
                });
    }

    /** Returns the neighbours of a face. On a front face, north is the next block up. */
    Neighbourhood neighbourhood(int x, int y, int z, int face) {
        Map<Direction, Tile> tiles = new EnumMap<>(Direction.class);
        Set<Direction> covered = EnumSet.noneOf(Direction.class);
        for (Direction direction : Direction.VALUES) {
            int nextX = x + Neighbourhood.east(direction);
            int nextY = y + (face == FRONT ? 0 : Neighbourhood.north(direction));
            int nextZ = z + (face == FRONT ? Neighbourhood.north(direction) : 0);
            tile(nextX, nextY, nextZ, face).ifPresent(tile -> {
                tiles.put(direction, tile);
                if (obscuredLayers && isCovered(nextX, nextY, nextZ, face)) {
                    covered.add(direction);
                }
            });
        }
        return new Neighbourhood(tiles, covered);
    }

    boolean showsObscuredLayers(int x, int y, int z, int face) {
        return obscuredLayers && face == TOP && isCovered(x, y, z, TOP);
    }

    private boolean isCovered(int x, int y, int z, int face) {
        return (face == FRONT ? scene.block(x, y - 1, z) : scene.block(x, y, z + 1)).isPresent();
    }
}
