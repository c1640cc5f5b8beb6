package org.inlay.levels;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.Level;
import org.inlay.levels.values.Spot;

/**
 * Lays out a level's events from left to right. Each event goes into the column after its last predecessor, in the free
 * row nearest to its predecessors' rows. Draw2d's layout is not used: it needs the UI bundles, and its time grows
 * faster than the graph.
 */
public final class EventGraphLayout {
    public static final int COLUMN_WIDTH = 208;
    public static final int ROW_HEIGHT = 64;
    public static final int MARGIN = 16;

    private EventGraphLayout() {}

    public static Map<Event, Spot> of(Level level, EventGraph graph) {
        Map<Event, Integer> columns = new HashMap<>();
        graph.topologicalOrder()
                .forEach(event -> columns.put(
                        event,
                        predecessors(graph, event)
                                .mapToInt(earlier -> columns.get(earlier) + 1)
                                .max()
                                .orElse(0)));
        Map<Event, Integer> rows = new HashMap<>();
        level.getEvents().stream()
                .collect(Collectors.groupingBy(columns::get, TreeMap::new, Collectors.toList()))
                .values()
                .forEach(column -> {
                    Map<Event, Double> wanted = column.stream()
                            .collect(Collectors.toMap(
                                    event -> event,
                                    event -> predecessors(graph, event)
                                            .mapToInt(rows::get)
                                            .average()
                                            .orElse(0)));
                    int free = 0;
                    for (Event event : column.stream()
                            .sorted(Comparator.comparing(wanted::get))
                            .toList()) {
                        rows.put(event, Math.max(free, wanted.get(event).intValue()));
                        free = rows.get(event) + 1;
                    }
                });
        return level.getEvents().stream()
                .collect(Collectors.toMap(
                        event -> event,
                        event -> new Spot(
                                MARGIN + COLUMN_WIDTH * columns.get(event), MARGIN + ROW_HEIGHT * rows.get(event))));
    }

    /** Moves every event to its computed position. */
    public static void apply(Level level) {
        of(level, new EventGraph(level)).forEach(Event::setAt);
    }

    private static Stream<Event> predecessors(EventGraph graph, Event event) {
        return graph.linksTo(event).stream().filter(link -> !link.loops()).map(EventGraph.Link::from);
    }
}
