package org.inlay.sprites.resolved;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.inlay.sprites.Tiles;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.TerrainCase;
import org.inlay.sprites.values.Cell;

/**
 * The cases that are chosen for some surroundings, with the art of each combination of their variants that a cell has
 * shown.
 */
final class TerrainArt {
    private final List<TerrainCase> cases;
    private final boolean isObscured;
    private final Function<List<Layer>, CellArt> toArt;
    private final CellArt plain;
    private final boolean hasVariants;
    private final Map<Long, CellArt> byPicks = new HashMap<>();
    /** @param toArt may return null, for nothing */
    TerrainArt(List<TerrainCase> cases, boolean isObscured, Function<List<Layer>, CellArt> toArt) {
        this.cases = cases;
        this.isObscured = isObscured;
        this.toArt = toArt;
        this.plain = toArt.apply(Tiles.layers(cases, OptionalDouble.empty(), isObscured));
        this.hasVariants = cases.stream().anyMatch(drawn -> !drawn.getVariants().isEmpty());
    }
    /** Returns the art without variants, or null if it has no layers. */
    CellArt plain() {
        return plain;
    }
    /** Returns the art of a cell, or null if it has no layers. */
    CellArt at(int column, int row) {
        if (!hasVariants) {
            return plain;
        }
        double noise = Tiles.noiseAt(new Cell(row, column));
        long picks = 0;
        for (TerrainCase drawn : cases) {
            picks = picks * (drawn.getVariants().size() + 1) + Tiles.pick(drawn, noise);
        }
        return byPicks.computeIfAbsent(
                picks, first -> toArt.apply(Tiles.layers(cases, OptionalDouble.of(noise), isObscured)));
    }
}
