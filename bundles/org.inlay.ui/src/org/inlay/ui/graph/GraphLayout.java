package org.inlay.ui.graph;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.emf.ecore.EObject;
import org.inlay.graphics.LayeredLayout;

/** Gives the nodes of a graph the positions of a {@link LayeredLayout}. */
final class GraphLayout {
    private GraphLayout() {}

    /** Returns a position for each node, whether or not it has a stored one. */
    static <N extends EObject> Map<N, Point> of(Graph<N> graph) {
        Map<N, List<N>> next = graph.links().stream()
                .collect(Collectors.groupingBy(
                        Graph.Link::from, Collectors.mapping(Graph.Link::to, Collectors.toList())));
        Graph.Metrics metrics = graph.metrics();
        Map<N, Point> positions = new HashMap<>();
        LayeredLayout.of(
                        graph.nodes(),
                        graph.nodes().stream().filter(graph::isStart).toList(),
                        node -> next.getOrDefault(node, List.of()))
                .forEach((node, slot) -> positions.put(
                        node,
                        new Point(
                                metrics.margin() + (metrics.node().width + metrics.gap().width) * slot.column(),
                                metrics.margin() + (metrics.node().height + metrics.gap().height) * slot.row())));
        return positions;
    }
}
