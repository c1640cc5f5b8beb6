package org.inlay.ui.graph;

import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.emf.ecore.EObject;
import org.inlay.graphics.LayeredLayout;

/** Gives the nodes of a graph the positions of a {@link LayeredLayout}. */
final class GraphLayout {
    private static final int LEAST_COLUMNS = 2;

    /** The further room between two lines, for the link that leads from one to the next. */
    private static final int LINE_GAP = 32;

    private GraphLayout() {}

    /** Returns a position for each node, whether or not it has a stored one. */
    static <N extends EObject> Map<N, Point> of(Graph<N> graph) {
        return of(graph, Integer.MAX_VALUE);
    }

    /** Like {@link #of(Graph)}, but the columns that do not fit a width go on below, as the words of a text do. */
    static <N extends EObject> Map<N, Point> of(Graph<N> graph, int width) {
        Map<N, List<N>> next = graph.links().stream()
                .collect(Collectors.groupingBy(
                        Graph.Link::from, Collectors.mapping(Graph.Link::to, Collectors.toList())));
        Graph.Metrics metrics = graph.metrics();
        Map<N, LayeredLayout.Slot> slots = LayeredLayout.of(
                graph.nodes(),
                graph.nodes().stream().filter(graph::isStart).toList(),
                node -> next.getOrDefault(node, List.of()));
        Dimension pitch = metrics.node().getExpanded(metrics.gap());
        int columns = Math.max(
                LEAST_COLUMNS, (width - metrics.margin() - surround(metrics) - metrics.node().width) / pitch.width + 1);
        Map<N, Point> positions = new HashMap<>();
        int top = metrics.margin();
        for (List<N> line : graph.nodes().stream()
                .collect(Collectors.groupingBy(
                        node -> slots.get(node).column() / columns, TreeMap::new, Collectors.toList()))
                .values()) {
            IntSummaryStatistics rows =
                    line.stream().mapToInt(node -> slots.get(node).row()).summaryStatistics();
            for (N node : line) {
                LayeredLayout.Slot slot = slots.get(node);
                positions.put(
                        node,
                        new Point(
                                metrics.margin() + pitch.width * (slot.column() % columns),
                                top + pitch.height * (slot.row() - rows.getMin())));
            }
            top += pitch.height * (rows.getMax() - rows.getMin() + 1) + LINE_GAP;
        }
        return positions;
    }

    /** The room to the right of the nodes and below them, for the links that go round. */
    static int surround(Graph.Metrics metrics) {
        return 2 * metrics.margin() + 32;
    }
}
