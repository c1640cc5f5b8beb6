package org.inlay.sprites.merging;

import java.util.Locale;
import java.util.function.BiPredicate;
import java.util.function.ToIntFunction;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.merge.model.Conflict;
import org.inlay.merge.model.Decisions;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;

/** A rectangle of cells, counted from the top left cell of the base version. Right and bottom lie outside it. */
record MapBounds(int left, int top, int right, int bottom) {
    /** An edge of a map. Its reach grows outwards. */
    private enum Edge {
        LEFT,
        TOP,
        RIGHT,
        BOTTOM;

        int reach(MapBounds bounds) {
            return switch (this) {
                case LEFT -> -bounds.left;
                case TOP -> -bounds.top;
                case RIGHT -> bounds.right;
                case BOTTOM -> bounds.bottom;
            };
        }

        /** Returns the part of an area that lies beyond a reach. */
        MapBounds beyond(MapBounds area, int reach) {
            return switch (this) {
                case LEFT -> new MapBounds(area.left, area.top, Math.min(area.right, -reach), area.bottom);
                case TOP -> new MapBounds(area.left, area.top, area.right, Math.min(area.bottom, -reach));
                case RIGHT -> new MapBounds(Math.max(area.left, reach), area.top, area.right, area.bottom);
                case BOTTOM -> new MapBounds(area.left, Math.max(area.top, reach), area.right, area.bottom);
            };
        }

        String describeGrowth(int growth) {
            String lines = Wording.count(Math.abs(growth), this == LEFT || this == RIGHT ? "column" : "row");
            return (growth < 0 ? "cut off " : "added ") + lines;
        }
    }

    /** @param shift the cell of the map to which the base's top left one has moved */
    static MapBounds of(BlockMap map, Cell shift) {
        Size size = Maps.size(map);
        return new MapBounds(-shift.column(), -shift.row(), size.width() - shift.column(), size.height() - shift.row());
    }

    /**
     * Merges each edge on its own. If both sides have added cells at one, the map holds those of both.
     *
     * @param isPainted whether a side has painted in an area
     * @throws Refusal if the result is no size for a map
     */
    static MapBounds merge(ThreeWay<MapBounds> bounds, BiPredicate<Side, MapBounds> isPainted, Decisions decisions) {
        ToIntFunction<Edge> reach = edge -> mergeEdge(edge, bounds, isPainted, decisions);
        MapBounds merged = new MapBounds(
                -reach.applyAsInt(Edge.LEFT),
                -reach.applyAsInt(Edge.TOP),
                reach.applyAsInt(Edge.RIGHT),
                reach.applyAsInt(Edge.BOTTOM));
        if (merged.right <= merged.left || merged.bottom <= merged.top || !Maps.isSize(merged.size())) {
            throw Refusal.of("the two changes of size would leave the map empty or too large");
        }
        return merged;
    }

    private static int mergeEdge(
            Edge edge, ThreeWay<MapBounds> bounds, BiPredicate<Side, MapBounds> isPainted, Decisions decisions) {
        ThreeWay<Integer> reach = bounds.map(edge::reach);
        Side inner = reach.ours() < reach.theirs() ? Side.OURS : Side.THEIRS;
        int least = reach.on(inner);
        int most = reach.on(inner.other());
        if (least == most || least >= reach.base()) {
            return most;
        }
        if (!reach.isConflict() && !isPainted.test(inner.other(), edge.beyond(bounds.on(inner.other()), least))) {
            return least;
        }
        String name = edge.name().toLowerCase(Locale.ROOT);
        return reach.on(decisions.decide(Conflict.between(
                "/size/" + name,
                "the " + name + " edge",
                inner,
                edge.describeGrowth(least - reach.base()),
                reach.isConflict() ? edge.describeGrowth(most - reach.base()) : "painted there")));
    }

    Size size() {
        return new Size(right - left, bottom - top);
    }

    boolean contains(int x, int y) {
        return x >= left && x < right && y >= top && y < bottom;
    }
}
