package org.inlay.levels.play;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.inlay.levels.EventGraph;
import org.inlay.levels.model.Event;

/** Remembers which predecessors of each event have ended, to tell when the event starts. */
final class EventJoins {
    private Map<Event, Set<Event>> arrived = new HashMap<>();

    /** Notes that an event has ended, and returns those that start because of it. */
    List<Event> startedBy(EventGraph graph, Event ended) {
        List<Event> started = new ArrayList<>();
        for (EventGraph.Link link : graph.linksFrom(ended)) {
            if (graph.isAwaited(link)) {
                Set<Event> done = arrived.computeIfAbsent(link.to(), event -> new HashSet<>());
                done.add(ended);
                if (!graph.linksTo(link.to()).stream()
                        .allMatch(other -> done.contains(other.from()) || !graph.isAwaited(other))) {
                    continue;
                }
                arrived.remove(link.to());
            }
            started.add(link.to());
        }
        return started;
    }

    /** Replaces each event with its counterpart in a level that has been read again. */
    void replaceAll(UnaryOperator<Event> counterpart) {
        Map<Event, Set<Event>> replaced = new HashMap<>();
        arrived.forEach((event, done) -> replaced.put(
                counterpart.apply(event),
                done.stream().map(counterpart).collect(Collectors.toCollection(HashSet::new))));
        arrived = replaced;
    }
}
