package org.inlay.sprites.diff;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.maps.LayerCells;
import org.inlay.sprites.maps.Legend;
import org.inlay.sprites.maps.MapPaint;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.values.CellCode;
import org.inlay.sprites.values.CellRow;
import org.inlay.sprites.values.Size;
import org.inlay.versions.diff.Comparison;

/** Says how a map's size and cells have changed. Cells are compared by what they hold, however the legend spells it. */
final class MapChanges {
    private MapChanges() {}

    static void describe(Comparison comparison, BlockMap old, BlockMap now) {
        if (!Maps.size(old).equals(Maps.size(now))) {
            comparison.say("resized from " + Maps.size(old) + " to " + Maps.size(now));
            comparison.looksDifferent(now);
        }
        Size oldCell = Maps.cellSize(comparison.before(), old);
        Size newCell = Maps.cellSize(comparison.after(), now);
        if (!oldCell.equals(newCell) && !old.isSetTileSize() && !now.isSetTileSize()) {
            comparison.say("cell size changed from " + oldCell + " to " + newCell);
        }
    }

    static void describe(Comparison comparison, MapLayer old, MapLayer now) {
        if (!Objects.equals(old.getName(), now.getName())) {
            comparison.say("layer " + old.getName() + " renamed to " + now.getName());
        }
        if (now instanceof GridLayer grid) {
            long cells = changedCells(comparison, (GridLayer) old, grid);
            if (cells > 0) {
                comparison.say(Wording.count(cells, "cell") + " on " + now.getName());
                comparison.looksDifferent(now);
            }
        }
    }

    private static long changedCells(Comparison comparison, GridLayer old, GridLayer now) {
        Legend oldLegend = new Legend(Maps.of(old));
        Legend newLegend = new Legend(Maps.of(now));
        Map<List<CellCode>, Boolean> known = new HashMap<>();
        BiPredicate<CellCode, CellCode> isSame = (was, is) -> known.computeIfAbsent(List.of(was, is), first -> {
            Optional<MapPaint> before = oldLegend.paintOf(was);
            Optional<MapPaint> after = newLegend.paintOf(is);
            return before.isPresent() && after.isPresent()
                    ? isSame(comparison, before.get(), after.get())
                    : before.isEmpty() && after.isEmpty() && was.equals(is);
        });
        long count = 0;
        for (int row = 0; row < Math.max(old.getRows().size(), now.getRows().size()); row++) {
            CellRow was = LayerCells.row(old, row);
            CellRow is = LayerCells.row(now, row);
            if (!was.equals(is) || !is.codes().stream().allMatch(code -> isSame.test(code, code))) {
                count += IntStream.range(0, Math.max(was.length(), is.length()))
                        .filter(column -> !isSame.test(was.at(column), is.at(column)))
                        .count();
            }
        }
        return count;
    }

    private static boolean isSame(Comparison comparison, MapPaint before, MapPaint after) {
        return before.modifier() == after.modifier()
                && before.flip().equals(after.flip())
                && comparison.isSameTarget(before.ref(), after.ref());
    }
}
