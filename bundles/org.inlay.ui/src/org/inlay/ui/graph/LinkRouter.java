package org.inlay.ui.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.draw2d.AbstractRouter;
import org.eclipse.draw2d.Connection;
import org.eclipse.draw2d.ConnectionAnchor;
import org.eclipse.draw2d.IFigure;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.PointList;
import org.eclipse.draw2d.geometry.Rectangle;

/**
 * Routes one link as a curve between the sides of its nodes that face each other. Links between the same two nodes bow
 * apart, a link goes round the nodes that are in its way, and a link from a node to itself is a loop.
 *
 * <p>The geometry is worked out for nodes that lie side by side. For nodes that lie one above the other, x and y are
 * exchanged before and after.
 */
final class LinkRouter extends AbstractRouter {
    /** An even number, so that the middle point, which has the label, is the middle of the curve. */
    private static final int SEGMENTS = 16;
    /** The least gap between two nodes through which a link runs sideways. */
    private static final int LEAST_GAP = 24;
    /** The straight end of a curve, which the arrowhead covers. */
    private static final int STUB = 8;

    /** The distance between the middles of parallel links, which is a label's height or a usual label's width. */
    private static final int ROW = 24;

    private static final int COLUMN = 88;
    private static final int DETOURS = 4;

    private final IFigure nodes;
    private final int index;
    private final int count;
    private final boolean isTwoWay;
    private final boolean loopsBelow;

    /**
     * @param nodes the parent of the nodes' figures
     * @param index the link's place among those with the same source and target
     * @param count the number of those links
     * @param isTwoWay whether any link leads back from the target to the source
     * @param loopsBelow whether a loop has more room below its node than above it
     */
    LinkRouter(IFigure nodes, int index, int count, boolean isTwoWay, boolean loopsBelow) {
        this.loopsBelow = loopsBelow;
        this.nodes = nodes;
        this.index = index;
        this.count = count;
        this.isTwoWay = isTwoWay;
    }

    @Override
    public void route(Connection connection) {
        Rectangle from = boundsAt(connection, connection.getSourceAnchor());
        Rectangle to = boundsAt(connection, connection.getTargetAnchor());
        if (from.equals(to)) {
            connection.setPoints(IntStream.rangeClosed(0, 2 * index + 1)
                    .mapToObj(place -> loop(from, place))
                    .filter(way -> isClear(way, from, to))
                    .skip(index)
                    .findFirst()
                    .orElseGet(() -> loop(from, 2 * index + 1)));
        } else {
            List<PointList> ways = ways(from, to);
            connection.setPoints(ways.stream()
                    .filter(way -> isClear(way, from, to))
                    .findFirst()
                    .orElse(ways.get(0)));
        }
    }

    /** The bounds of an anchor's node, or the point to which an end is being dragged. */
    private static Rectangle boundsAt(Connection connection, ConnectionAnchor anchor) {
        if (anchor.getOwner() != null) {
            return anchor.getOwner().getBounds().getCopy();
        }
        Point at = anchor.getReferencePoint().getCopy();
        connection.translateToRelative(at);
        return new Rectangle(at, at);
    }

    /**
     * @param place 0 for the loop on the side with more room, 1 for that on the other, and so on for ever larger loops
     */
    private PointList loop(Rectangle node, int place) {
        boolean isAbove = place % 2 == (loopsBelow ? 1 : 0);
        int spread = 30 + place / 2 * 16;
        int middle = node.getCenter().x;
        int y = isAbove ? node.y : node.bottom();
        int level = y + (isAbove ? -1 : 1) * (40 + place / 2 * ROW * 4 / 3);
        return curve(
                new Point(middle + spread, y),
                new Point(middle + spread + 24, level),
                new Point(middle - spread - 24, level),
                new Point(middle - spread, y));
    }

    /** Returns the ways between two nodes, the best first: direct, round a corner, and then ever wider detours. */
    private List<PointList> ways(Rectangle from, Rectangle to) {
        int across = Math.max(to.x - from.right(), from.x - to.right());
        int down = Math.max(to.y - from.bottom(), from.y - to.bottom());
        boolean isUpright = down > across && (across < LEAST_GAP || down > 2 * COLUMN / 3 + across);
        List<PointList> ways = ways(from, to, isUpright);
        if (Math.min(across, down) < LEAST_GAP) {
            ways.remove(1); // there is no room for a corner
        } else {
            ways.addAll(2, ways(from, to, !isUpright).subList(0, 2));
            if (to.x < from.x && to.y > from.y && count == 1 && !isTwoWay) {
                betweenLines(from, to).ifPresent(way -> ways.add(1, way));
            }
        }
        return ways;
    }

    private List<PointList> ways(Rectangle source, Rectangle target, boolean isUpright) {
        Rectangle from = isUpright ? source.getTransposed() : source;
        Rectangle to = isUpright ? target.getTransposed() : target;
        int spacing = isUpright ? COLUMN : ROW;
        int ahead = to.getCenter().x >= from.getCenter().x ? 1 : -1;
        int lane = isTwoWay ? 2 * index + (ahead > 0 ? 0 : 1) : index;
        List<PointList> ways =
                new ArrayList<>(List.of(direct(from, to, ahead, spacing), corner(from, to, ahead, lane)));
        for (int detour = 0; detour < DETOURS; detour++) {
            int depth = 44 + Math.min(36, Math.abs(to.x - from.x) / 24) + detour * 40 + lane * spacing * 4 / 3;
            ways.add(detour(from, to, ahead, lane, depth));
            ways.add(detour(from, to, ahead, lane, -depth));
        }
        if (isUpright) {
            ways.forEach(PointList::transpose);
        }
        return ways;
    }

    /**
     * Returns the way from the end of one line of nodes to the start of a lower one, if there is a wide gap between
     * them.
     */
    private Optional<PointList> betweenLines(Rectangle from, Rectangle to) {
        return IntStream.iterate(to.y - ROW * 3 / 4, level -> level > from.bottom(), level -> level - STUB)
                .filter(level -> isClear(turningBack(from, to, level - ROW / 2), from, to)
                        && isClear(turningBack(from, to, level + ROW / 2), from, to))
                .mapToObj(level -> turningBack(from, to, level))
                .findFirst();
    }

    /** Leaves to the right, runs back to the left at a height, and arrives from the left. */
    private static PointList turningBack(Rectangle from, Rectangle to, int level) {
        Point start = from.getRight();
        Point end = to.getLeft().translate(-STUB, 0);
        PointList way =
                curve(start, start.getTranslated(ROW, 0), new Point(start.x + ROW, level), new Point(start.x, level));
        way.insertPoint(start, 0); // keeps the middle point in the middle
        way.addPoint((start.x + end.x) / 2, level);
        way.addAll(curve(new Point(end.x, level), new Point(end.x - STUB, level), end.getTranslated(-STUB, 0), end));
        way.addPoint(to.getLeft());
        return way;
    }

    /** Leaves sideways, and arrives from above or below. Each further lane lies further out in the bend. */
    private static PointList corner(Rectangle from, Rectangle to, int ahead, int lane) {
        int down = to.y > from.y ? 1 : -1;
        Point start = new Point(ahead > 0 ? from.right() : from.x, along(from, down * (1 - lane) * ROW / 2.0));
        Point end =
                new Point(to.getCenter().x + ahead * Math.min(lane * ROW, to.width / 2), down > 0 ? to.y : to.bottom());
        return curve(
                start, new Point((start.x + 3 * end.x) / 4, start.y), new Point(end.x, (3 * start.y + end.y) / 4), end);
    }

    /**
     * Links that lead backwards keep off the middle of a side, so that they never share an end with one that leads
     * forwards.
     */
    private PointList direct(Rectangle from, Rectangle to, int ahead, int spacing) {
        double lane = isTwoWay ? -ahead * (index + 0.5) : index - (count - 1) / 2.0;
        double shift = isTwoWay || ahead > 0 ? lane : index + 0.6;
        int apart = Math.max(ROW, spacing / 2);
        Point start = new Point(ahead > 0 ? from.right() : from.x, along(from, shift * apart));
        Point end = new Point((ahead > 0 ? to.x : to.right()) - ahead * STUB, along(to, shift * apart));
        int reach = ahead * Math.max(STUB, Math.abs(end.x - start.x) / 2);
        double middle = (from.getCenter().y + to.getCenter().y) / 2.0 + lane * spacing;
        // The middle of a cubic curve moves three quarters as far as its two control points do.
        int bow = isTwoWay || count > 1 ? (int) ((middle - (start.y + end.y) / 2.0) * 4 / 3) : 0;
        // Where the curves are steep, they must move sideways to stay apart.
        int aside = Math.abs(end.y - start.y) > ROW ? (int) (-lane * ahead * Integer.signum(end.y - start.y) * ROW) : 0;
        PointList way =
                curve(start, start.getTranslated(reach + aside, bow), end.getTranslated(aside - reach, bow), end);
        way.insertPoint(start, 0); // keeps the middle point in the middle
        way.addPoint(end.getTranslated(ahead * STUB, 0));
        return way;
    }

    private static int along(Rectangle node, double shift) {
        int most = Math.max(0, node.height / 2 - 4);
        return node.getCenter().y + (int) Math.max(-most, Math.min(most, shift));
    }

    /** @param depth how far below both nodes the curve is drawn out; negative for above */
    private static PointList detour(Rectangle from, Rectangle to, int ahead, int lane, int depth) {
        double inwards = ahead * (0.3 - 0.12 * Math.min(lane, 6));
        Point start = new Point(from.getCenter().x + (int) (inwards * from.width), depth > 0 ? from.bottom() : from.y);
        Point end = new Point(to.getCenter().x - (int) (inwards * to.width), depth > 0 ? to.bottom() : to.y);
        int level = depth + (depth > 0 ? Math.max(start.y, end.y) : Math.min(start.y, end.y));
        int reach = (end.x - start.x) / 12;
        return curve(start, new Point(start.x + reach, level), new Point(end.x - reach, level), end);
    }

    private static PointList curve(Point start, Point first, Point second, Point end) {
        PointList points = new PointList();
        for (int step = 0; step <= SEGMENTS; step++) {
            // The steps are longer at both ends, so that rounding does not turn the arrowhead.
            double t = step == 0 ? 0 : step == SEGMENTS ? 1 : (step + 1.0) / (SEGMENTS + 2);
            double u = 1 - t;
            double[] weights = {u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t};
            points.addPoint(
                    (int) Math.round(
                            weights[0] * start.x + weights[1] * first.x + weights[2] * second.x + weights[3] * end.x),
                    (int) Math.round(
                            weights[0] * start.y + weights[1] * first.y + weights[2] * second.y + weights[3] * end.y));
        }
        return points;
    }

    private static boolean leavesCanvas(PointList way) {
        return way.getBounds().x < 0 || way.getBounds().y < ROW / 2;
    }

    private boolean isClear(PointList way, Rectangle from, Rectangle to) {
        List<?> figures = nodes.getChildren();
        return !leavesCanvas(way)
                && figures.stream()
                        .map(figure -> ((IFigure) figure).getBounds())
                        .filter(node -> node.intersects(way.getBounds()) && !node.equals(from) && !node.equals(to))
                        .noneMatch(node -> way.intersects(node.getExpanded(3, 3)));
    }
}
