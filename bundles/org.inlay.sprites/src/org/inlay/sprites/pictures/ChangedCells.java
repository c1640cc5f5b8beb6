package org.inlay.sprites.pictures;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.inlay.core.Ref;
import org.inlay.core.Snapshot;
import org.inlay.core.Workers;
import org.inlay.sprites.maps.Legend;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.MapPaint;
import org.inlay.sprites.model.Swatch;
import org.inlay.sprites.resolved.CellArt;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.resolved.ResolvedGrid;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.values.CellCode;
import org.inlay.sprites.values.CellRow;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Size;
import org.inlay.versions.pictures.ImageArea;
import org.inlay.versions.pictures.PairCollector;
import org.inlay.versions.pictures.Sides;

/**
 * Finds the cells that differ between two versions of a map with one cell size: those that were painted, and those
 * whose art has changed. Terrain that only follows a painted neighbour does not count, so that the marks are the
 * cells that the artist touched.
 */
final class ChangedCells {
    private static final int NO_ART = -1;

    private record GridKey(String layer, ResolvedGrid.Face face) {}

    private record MapGrid(ResolvedMap map, Legend legend, ResolvedGrid grid) {
        CellRow row(int row) {
            List<CellRow> rows = grid.source().getRows();
            return row < rows.size() ? rows.get(row) : CellRow.EMPTY;
        }
    }

    private final Sides<ResolvedMap> maps;
    private final Size cell;
    private final int columns;
    private final int rows;

    /** The cells that are painted differently or lie next to such a cell, on any layer. */
    private final BitSet nearPainted = new BitSet();

    /** A number for each art, which is equal for arts of either version that look the same. */
    private final Map<CellArt, Integer> looks = new IdentityHashMap<>();

    private final Map<List<MapArt.Picture>, Integer> numbers = new HashMap<>();

    ChangedCells(Sides<ResolvedMap> maps) {
        this.maps = maps;
        this.cell = maps.latest().cell();
        // The grid of corner terrains has one more column and row than the map.
        this.columns = maps.stream().mapToInt(map -> map.size().width()).max().orElseThrow() + 1;
        this.rows = maps.stream().mapToInt(map -> map.size().height()).max().orElseThrow() + 1;
    }

    void forEach(Consumer<ImageArea> action) {
        Map<GridKey, Sides<MapGrid>> grids = maps.match(ChangedCells::gridsOf);
        grids.forEach((key, grid) -> {
            if (key.face() == ResolvedGrid.Face.TILES || key.face() == ResolvedGrid.Face.TOPS) {
                findPainted(grid, action);
            }
        });
        if (mayArtDiffer()) {
            Workers.over("Comparing layers", List.copyOf(grids.values())).forEach(grid -> findRedrawn(grid, action));
        }
    }

    /**
     * Choosing the art of every cell takes many seconds in the largest maps, so it is done only if the legend leads to
     * a change.
     */
    private boolean mayArtDiffer() {
        Sides<Snapshot> snapshots = maps.map(map -> map.art().project().snapshot());
        Set<Ref> affected = snapshots.latest().since(snapshots.before().orElseThrow()).documents().stream()
                .map(Ref::key)
                .collect(Collectors.toSet());
        return maps
                .match(map -> map.model().getLegend().stream()
                        .collect(Collectors.toMap(Swatch::getSymbol, swatch -> swatch, (first, second) -> first)))
                .values()
                .stream()
                .filter(Sides::hasBoth)
                .anyMatch(swatch -> swatch.map(Legend::targetsOf).differ()
                        || swatch.map(Swatch::getModifier).differ()
                        || Legend.targetsOf(swatch.latest()).stream()
                                .anyMatch(target -> target.id().isPresent() || affected.contains(target.key())));
    }

    private static Map<GridKey, MapGrid> gridsOf(ResolvedMap map) {
        Legend legend = new Legend(map.model());
        Map<GridKey, MapGrid> grids = new LinkedHashMap<>();
        map.grids()
                .forEach(grid -> grids.put(
                        new GridKey(MapLayers.keyOf(grid.source()), grid.face()), new MapGrid(map, legend, grid)));
        return grids;
    }

    private void findPainted(Sides<MapGrid> grid, Consumer<ImageArea> action) {
        MapGrid before = grid.before().orElse(null);
        MapGrid after = grid.after().orElse(null);
        for (int row = 0; row < rows - 1; row++) {
            CellRow one = before == null ? CellRow.EMPTY : before.row(row);
            CellRow other = after == null ? CellRow.EMPTY : after.row(row);
            int end = one.equals(other) ? 0 : columns - 1;
            for (int column = 0; column < end; column++) {
                if (!one.at(column).equals(other.at(column))
                        && !paintOf(before, one.at(column)).equals(paintOf(after, other.at(column)))) {
                    action.accept(areaOf(grid.latest().grid(), column, row));
                    for (int near = Math.max(0, row - 1); near <= row + 1; near++) {
                        nearPainted.set(near * columns + Math.max(0, column - 1), near * columns + column + 2);
                    }
                }
            }
        }
    }

    private static Optional<MapPaint> paintOf(MapGrid side, CellCode code) {
        return side == null ? Optional.empty() : side.legend().paintOf(code);
    }

    private void findRedrawn(Sides<MapGrid> grid, Consumer<ImageArea> action) {
        MapGrid before = grid.before().orElse(null);
        MapGrid after = grid.after().orElse(null);
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                CellArt one = artAt(before, column, row);
                CellArt other = artAt(after, column, row);
                if (lookOf(before, one) != lookOf(after, other)
                        && (!nearPainted.get(row * columns + column)
                                || namesOf(one).equals(namesOf(other)))) {
                    action.accept(areaOf(grid.latest().grid(), column, row));
                }
            }
        }
    }

    private static CellArt artAt(MapGrid side, int column, int row) {
        return side == null
                        || column >= side.grid().size().width()
                        || row >= side.grid().size().height()
                ? null
                : side.grid().at(column, row);
    }

    private static List<Ref> namesOf(CellArt art) {
        return art == null
                ? List.of()
                : art.stack().stream().filter(Objects::nonNull).map(Ref::to).toList();
    }

    private int lookOf(MapGrid side, CellArt art) {
        return art == null
                ? NO_ART
                : looks.computeIfAbsent(
                        art,
                        first -> numbers.computeIfAbsent(framesOf(side.map().art(), art), unseen -> numbers.size()));
    }

    private List<MapArt.Picture> framesOf(MapArt source, CellArt art) {
        List<MapArt.Picture> frames = new ArrayList<>();
        for (long time = 0;
                time != Long.MAX_VALUE && frames.size() < PairCollector.MAX_FRAMES;
                time = frames.get(frames.size() - 1).nextChange()) {
            frames.add(source.picture(art, cell, time, 0xFFFFFFFF, 1));
        }
        return frames;
    }

    private ImageArea areaOf(ResolvedGrid grid, int column, int row) {
        Position offset = grid.style().offset();
        return new ImageArea(column * cell.width(), row * cell.height(), cell.width(), cell.height())
                .moved(
                        grid.shift().x() + (int) Math.round(offset.x()),
                        grid.shift().y() + (int) Math.round(offset.y()));
    }
}
