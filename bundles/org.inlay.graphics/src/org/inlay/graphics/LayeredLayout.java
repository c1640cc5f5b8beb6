package org.inlay.graphics;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Lays a graph out from left to right. Each node goes into the column after its last predecessor, in the free row
 * nearest to its predecessors' rows. A link that closes a loop is ignored. Draw2d's layout is not used: it needs the UI
 * bundles, and its time grows faster than the graph.
 */
public final class LayeredLayout {
    /** The column and the row of a node, both counted from 0. */
    public record Slot(int column, int row) {}

    private record Visit<N>(N node, Iterator<N> next) {}

    private LayeredLayout() {}

    /**
     * @param starts the nodes from which loops are followed, and which therefore come first in theirs
     * @param next gives the nodes to which a node's links lead
     */
    public static <N> Map<N, Slot> of(List<N> nodes, List<N> starts, Function<N, List<N>> next) {
        Map<N, List<N>> before = new HashMap<>();
        Map<N, Integer> columns = new HashMap<>();
        nodes.forEach(node -> before.put(node, new ArrayList<>()));
        for (N node : inOrder(Stream.concat(starts.stream(), nodes.stream()).toList(), next)) {
            columns.put(
                    node, before.get(node).stream().mapToInt(columns::get).max().orElse(-1) + 1);
            next.apply(node).stream()
                    .filter(later -> !columns.containsKey(later))
                    .forEach(later -> before.get(later).add(node));
        }
        Map<N, Slot> slots = new HashMap<>();
        for (List<N> column : nodes.stream()
                .collect(Collectors.groupingBy(columns::get, TreeMap::new, Collectors.toList()))
                .values()) {
            Map<N, Double> wanted = column.stream()
                    .collect(Collectors.toMap(
                            node -> node,
                            node -> before.get(node).stream()
                                    .mapToInt(earlier -> slots.get(earlier).row())
                                    .average()
                                    .orElse(0)));
            int free = 0;
            for (N node :
                    column.stream().sorted(Comparator.comparing(wanted::get)).toList()) {
                slots.put(
                        node,
                        new Slot(
                                columns.get(node),
                                Math.max(free, wanted.get(node).intValue())));
                free = slots.get(node).row() + 1;
            }
        }
        return slots;
    }

    /**
     * Sorts the nodes so that only the links that close a loop lead backwards. The stack is explicit, since a graph may
     * be one very long chain.
     */
    private static <N> Deque<N> inOrder(List<N> roots, Function<N, List<N>> next) {
        Deque<N> order = new ArrayDeque<>();
        Set<N> seen = new HashSet<>();
        Deque<Visit<N>> stack = new ArrayDeque<>();
        Consumer<N> enter = node -> {
            if (seen.add(node)) {
                stack.push(new Visit<>(node, next.apply(node).iterator()));
            }
        };
        for (N root : roots) {
            enter.accept(root);
            while (!stack.isEmpty()) {
                if (stack.peek().next().hasNext()) {
                    enter.accept(stack.peek().next().next());
                } else {
                    order.push(stack.pop().node());
                }
            }
        }
        return order;
    }
}
