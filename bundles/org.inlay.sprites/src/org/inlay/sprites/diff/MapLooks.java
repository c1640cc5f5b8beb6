package org.inlay.sprites.diff;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Swatch;
import org.inlay.sprites.resolved.CellArt;
import org.inlay.sprites.resolved.ResolvedGrid;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.versions.diff.ChangedLooks;

/** Decides whether a map shows a change. Of a tile, a map draws only what the neighbours of its cells call for. */
final class MapLooks {
    private interface CellTest {
        boolean holds(int column, int row);
    }

    private MapLooks() {}

    /** Whether a map looks different because the target of one of its swatches does. */
    static boolean shows(Swatch swatch, Ref target, ChangedLooks looks) {
        BlockMap map = Maps.of(swatch);
        if (Maps.codes(map).stream().noneMatch(code -> code.symbol().equals(swatch.getSymbol()))) {
            return false;
        }
        if (target.type().equals(SpriteTypes.ANIMATION)) {
            return true;
        }
        List<ResolvedGrid> grids = gridsOf(looks.project(), map);
        if (Set.of(SpriteTypes.TILE, SpriteTypes.MATERIAL)
                .contains(looks.cause().type())) {
            return looks.earlier(Ref.to(map))
                    .filter(old -> choosesOtherArt(gridsOf(old.project(), (BlockMap) old.root()), grids, looks))
                    .isPresent();
        }
        Set<CellArt> seen = new HashSet<>();
        return grids.stream()
                .anyMatch(grid -> anyCell(grid, (column, row) -> {
                    CellArt art = grid.at(column, row);
                    return seen.add(art) && stackOf(art).stream().anyMatch(looks::differs);
                }));
    }

    private static boolean choosesOtherArt(List<ResolvedGrid> olds, List<ResolvedGrid> news, ChangedLooks looks) {
        Set<List<CellArt>> seen = new HashSet<>();
        return olds.size() != news.size()
                || IntStream.range(0, news.size())
                        .anyMatch(i -> !olds.get(i).size().equals(news.get(i).size())
                                || anyCell(news.get(i), (column, row) -> {
                                    CellArt old = olds.get(i).at(column, row);
                                    CellArt now = news.get(i).at(column, row);
                                    return seen.add(Arrays.asList(old, now))
                                            && !isSame(stackOf(old), stackOf(now), looks);
                                }));
    }

    private static boolean isSame(List<Ref> olds, List<Ref> news, ChangedLooks looks) {
        return olds.size() == news.size()
                && IntStream.range(0, olds.size()).allMatch(i -> looks.isSameTarget(olds.get(i), news.get(i)));
    }

    private static List<Ref> stackOf(CellArt art) {
        return art == null
                ? List.of()
                : art.stack().stream().filter(Objects::nonNull).map(Ref::to).toList();
    }

    private static List<ResolvedGrid> gridsOf(Project project, BlockMap map) {
        return new ResolvedMap(project, map).grids().toList();
    }

    private static boolean anyCell(ResolvedGrid grid, CellTest test) {
        return IntStream.range(0, grid.size().height())
                .anyMatch(row -> IntStream.range(0, grid.size().width()).anyMatch(column -> test.holds(column, row)));
    }
}
