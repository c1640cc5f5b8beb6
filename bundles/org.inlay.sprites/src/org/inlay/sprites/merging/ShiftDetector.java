package org.inlay.sprites.merging;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.inlay.merge.model.MergeRules;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;
import org.inlay.sprites.maps.LayerCells;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.ImageLayer;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.CellCode;
import org.inlay.sprites.values.CellRow;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Size;

/**
 * Finds how far one side has shifted a map's content, as by adding columns at the left. No document records that, so it
 * is the shift that leaves the fewest cells and objects to be explained as edits.
 */
final class ShiftDetector {
    private static final Cell NONE = new Cell(0, 0);
    /** In a larger map, only some rows are compared. */
    private static final int MAX_CELLS = 1 << 17;
    /** An object that is out of place counts as this many cells. */
    private static final int OBJECT_WEIGHT = 8;
    /** A map that has kept its size is shifted only if this many landmarks have moved alike. */
    private static final int MIN_LANDMARKS = 4;

    private static final int CANDIDATES = 4;
    private static final Cell REPEATED = new Cell(-1, -1);

    private final Side side;
    private final Size before;
    private final Size after;
    private final Size cell;
    private final List<ThreeWay<GridLayer>> layers;
    /** How far each object and image has moved, in pixels. */
    private final List<Position> moves;

    private final boolean hasNewThings;

    ShiftDetector(MergeRules.Context context, Side side) {
        this.side = side;
        BlockMap map = (BlockMap) context.roots().on(side);
        before = Maps.size((BlockMap) context.roots().base());
        after = Maps.size(map);
        cell = Maps.cellSize(context.project(), map);
        layers = kept(context, GridLayer.class).toList();
        moves = Stream.concat(
                        kept(context, MapObject.class)
                                .map(object -> object.map(own -> own == null ? null : own.getAt())),
                        kept(context, ImageLayer.class)
                                .map(image -> image.map(own -> own == null ? null : own.getOffset())))
                .map(at -> at.on(side).minus(at.base()))
                .toList();
        hasNewThings = Stream.of(MapObject.class, ImageLayer.class)
                .flatMap(kind -> MapMergeRules.versionsOfAll(context, kind).stream())
                .anyMatch(versions -> versions.base() == null && versions.on(side) != null);
    }

    /**
     * Returns the cell to which the base's top left one has moved. If the size has changed, several may fit equally
     * well. No shift is then the first, if it is among them.
     */
    List<Cell> shifts() {
        boolean isSameSize = before.equals(after);
        if (isSameSize && layers.stream().anyMatch(this::isUntouched)) {
            return List.of(NONE);
        }
        Map<Cell, Integer> votes = votes();
        Stream<Cell> voted = votes.keySet().stream()
                .filter(shift -> !isSameSize || votes.get(shift) >= MIN_LANDMARKS && explainsEveryLayer(shift))
                .sorted(Comparator.<Cell, Integer>comparing(votes::get)
                        .reversed()
                        .thenComparing(Comparator.naturalOrder()))
                .limit(CANDIDATES);
        Set<Cell> best = new LinkedHashSet<>(List.of(NONE));
        long least = cost(NONE) / (isSameSize ? 2 : 1);
        for (Cell shift : Stream.concat(anchors(), voted).distinct().toList()) {
            long cost = cost(shift);
            if (cost < least) {
                best.clear();
                best.add(shift);
                least = cost;
            } else if (cost == least && !isSameSize) {
                best.add(shift);
            }
        }
        return List.copyOf(best);
    }

    /** Whether the side has added an object or an image, or moved one otherwise than by a shift. */
    boolean hasPlacedThings(Cell shift) {
        return hasNewThings || misplaced(shift) > 0;
    }

    private <T> Stream<ThreeWay<T>> kept(MergeRules.Context context, Class<T> kind) {
        return MapMergeRules.versionsOfAll(context, kind).stream()
                .filter(versions -> versions.base() != null && versions.on(side) != null);
    }

    private boolean isUntouched(ThreeWay<GridLayer> layer) {
        List<CellRow> rows = layer.base().getRows();
        return rows.equals(layer.on(side).getRows()) && !rows.stream().allMatch(CellRow::isEmpty);
    }

    /** Returns the shifts that keep a corner, the middle of an edge or the centre. */
    private Stream<Cell> anchors() {
        List<Integer> columns = steps(after.width() - before.width());
        return steps(after.height() - before.height()).stream()
                .flatMap(row -> columns.stream().map(column -> new Cell(row, column)));
    }

    private static List<Integer> steps(int growth) {
        return List.of(0, growth, growth / 2, growth - growth / 2);
    }

    /** Counts the landmarks that have moved by each shift: objects, and squares of cells that occur once. */
    private Map<Cell, Integer> votes() {
        Map<Cell, Integer> votes = new HashMap<>();
        for (Position move : moves) {
            Cell shift =
                    new Cell((int) Math.round(move.y() / cell.height()), (int) Math.round(move.x() / cell.width()));
            if (isMovedBy(move, shift)) {
                votes.merge(shift, 1, Integer::sum);
            }
        }
        for (ThreeWay<GridLayer> layer : layers) {
            Map<List<CellCode>, Cell> old = landmarks(layer.base(), before);
            landmarks(layer.on(side), after).forEach((square, place) -> {
                if (old.containsKey(square)) {
                    votes.merge(place.minus(old.get(square)), 1, Integer::sum);
                }
            });
        }
        return votes;
    }

    /** Returns the place of each square of four cells that occurs once. Squares may reach over the map's edge. */
    private static Map<List<CellCode>, Cell> landmarks(GridLayer layer, Size size) {
        Map<List<CellCode>, Cell> places = new HashMap<>();
        int squares = 0;
        for (int row = -1; row < size.height() && squares < MAX_CELLS; row++) {
            CellRow upper = LayerCells.row(layer, row);
            CellRow lower = LayerCells.row(layer, row + 1);
            for (int column = -1; column < Math.max(upper.length(), lower.length()); column++, squares++) {
                places.merge(
                        List.of(upper.at(column), upper.at(column + 1), lower.at(column), lower.at(column + 1)),
                        new Cell(row + 1, column + 1),
                        (first, second) -> REPEATED);
            }
        }
        places.values().removeIf(place -> place == REPEATED);
        return places;
    }

    /** To move one house is no shift, although the rest of its layer is empty. The ground has then stayed. */
    private boolean explainsEveryLayer(Cell shift) {
        return layers.stream().allMatch(layer -> cost(layer, shift) <= cost(layer, NONE))
                && misplaced(shift) <= misplaced(NONE);
    }

    private long cost(Cell shift) {
        return layers.stream().mapToLong(layer -> cost(layer, shift)).sum() + OBJECT_WEIGHT * misplaced(shift);
    }

    private long misplaced(Cell shift) {
        return moves.stream().filter(move -> !isMovedBy(move, shift)).count();
    }

    private boolean isMovedBy(Position move, Cell shift) {
        return MapMergeRules.isSame(move, new Position(shift.column() * cell.width(), shift.row() * cell.height()));
    }

    private long cost(ThreeWay<GridLayer> layer, Cell shift) {
        long differences = 0;
        for (int row = 0; row < after.height(); row += 1 + after.width() * after.height() / MAX_CELLS) {
            CellRow own = LayerCells.row(layer.on(side), row);
            CellRow old = LayerCells.row(layer.base(), row - shift.row());
            for (int column = 0; column < after.width(); column++) {
                differences += own.at(column).equals(old.at(column - shift.column())) ? 0 : 1;
            }
        }
        return differences;
    }
}
