package org.inlay.levels;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.Level;

/** The links that take the place of an event that is about to be removed. */
final class EventBypass {
    private final Level level;
    private final Event event;
    private final EventGraph graph;
    private final List<EventGraph.Link> onward;

    EventBypass(Level level, Event event) {
        this.level = level;
        this.event = event;
        this.graph = new EventGraph(level);
        this.onward = graph.linksFrom(event).stream()
                .filter(link -> link.to() != event)
                .toList();
    }

    /** Points each link to the event, and the level's start, at what follows the event. */
    void link() {
        if (EventEdits.forwardLinksTo(graph, event).size() > 1) {
            forward().filter(this::hasOnePredecessor).forEach(next -> next.setJoin(event.getJoin()));
        }
        for (EventGraph.Link in : graph.linksTo(event)) {
            if (in.from() != event) {
                EventEdits.replace(in.from().getNext(), event, in.loops() ? loopTarget(in.from()) : targets(in));
            }
        }
        // A start that also waited for other events would run twice.
        EventEdits.replace(
                level.getStart(),
                event,
                forward()
                        .filter(next -> Set.of(event).containsAll(graph.awaitedBy(next)))
                        .toList());
    }

    private List<Event> targets(EventGraph.Link in) {
        List<Event> joined = graph.awaitedBy(event);
        // Where each link would start its target by itself, only one branch of a join gets a link.
        boolean isFirstBranch = joined.indexOf(in.from()) <= 0;
        return onward.stream()
                .filter(out -> graph.isAwaited(out) ? !waitsAnyway(out.to(), in.from()) : isFirstBranch)
                .map(EventGraph.Link::to)
                .toList();
    }

    /** A loop goes back to the one branch that leads to it. It has no single place to go if several do. */
    private List<Event> loopTarget(Event from) {
        Set<Event> before = ancestors(
                List.of(from),
                later -> EventEdits.forwardLinksTo(graph, later).stream()
                        .map(EventGraph.Link::from)
                        .toList());
        List<Event> branches = forward().filter(before::contains).toList();
        return branches.size() == 1 ? branches : List.of();
    }

    /** Whether an event waits for an earlier one by another way too. */
    private boolean waitsAnyway(Event later, Event earlier) {
        return ancestors(graph.awaitedBy(later), other -> other == event ? List.of() : graph.awaitedBy(other))
                .contains(earlier);
    }

    private boolean hasOnePredecessor(Event next) {
        return EventEdits.forwardLinksTo(graph, next).size() == 1;
    }

    private Stream<Event> forward() {
        return onward.stream().filter(link -> !link.loops()).map(EventGraph.Link::to);
    }

    /** Returns some events and all that come before them. */
    private static Set<Event> ancestors(List<Event> events, Function<Event, List<Event>> predecessors) {
        Set<Event> found = new HashSet<>(events);
        Deque<Event> open = new ArrayDeque<>(events);
        while (!open.isEmpty()) {
            predecessors.apply(open.pop()).stream().filter(found::add).forEach(open::push);
        }
        return found;
    }
}
