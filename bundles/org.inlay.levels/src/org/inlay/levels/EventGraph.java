package org.inlay.levels;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.Join;
import org.inlay.levels.model.Level;

/**
 * A snapshot of the links between a level's events. Building it takes time linear in the size of the level.
 *
 * <p>A link <em>loops</em> if it is a back edge of a depth-first search from the start, in document order. Without
 * those links the graph has no cycle, so an event can wait for all its other predecessors.
 */
public final class EventGraph {
    /** A link from an event to one that follows it. */
    public record Link(Event from, Event to, boolean loops) {}

    private record Visit(Event event, Iterator<Event> next) {}

    private final Map<Event, List<Link>> outgoing = new HashMap<>();
    private final Map<Event, List<Link>> incoming = new HashMap<>();
    private final Deque<Event> order = new ArrayDeque<>();
    private final List<Event> starts;
    private final Set<Event> reachable;

    public EventGraph(Level level) {

        starts = events(level.getStart());
        starts.forEach(this::walk);
        reachable = Set.copyOf(outgoing.keySet());
        level.getEvents().forEach(this::walk);
    }

    public List<Event> starts() {
        return starts;
    }

    public boolean isReachable(Event event) {
        return reachable.contains(event);
    }

    public List<Link> linksFrom(Event event) {
        return outgoing.getOrDefault(event, List.of());
    }

    public List<Link> linksTo(Event event) {
        return incoming.getOrDefault(event, List.of());
    }

    /** Returns all events in topological order, ignoring the links that loop. */
    public List<Event> topologicalOrder() {
        return List.copyOf(order);
    }

    /**
     * Whether a link is one of those that its target waits for together, rather than one that starts the target by
     * itself.
     */
    public boolean isAwaited(Link link) {
        return link.to.getJoin() == Join.ALL && !link.loops && isReachable(link.from);
    }

    /** Returns the events that must all have ended before the given event starts. */
    public List<Event> awaitedBy(Event event) {
        return linksTo(event).stream().filter(this::isAwaited).map(Link::from).toList();
    }

    /**
     * Finds a loop that would run for ever without any time passing. The list starts and ends with the same event.
     *
     * @param isInstant whether an event has no duration
     */
    public Optional<List<Event>> findZeroDurationLoop(Predicate<Event> isInstant) {
        // Prune the set until it holds only instant events that other events of the set can start again.
        Set<Event> left = order.stream()
                .filter(event -> isReachable(event) && isInstant.test(event))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        Set<Event> doubtful = new LinkedHashSet<>(left);
        while (!doubtful.isEmpty()) {
            Event event = doubtful.iterator().next();
            doubtful.remove(event);
            if (left.contains(event) && findTrigger(event, left).isEmpty()) {
                left.remove(event);
                linksFrom(event).forEach(link -> doubtful.add(link.to));
            }
        }
        return left.stream().findFirst().map(first -> {
            Set<Event> way = new LinkedHashSet<>();
            Event event = first;
            while (way.add(event)) {
                event = findTrigger(event, left).orElseThrow();
            }
            Event again = event;
            List<Event> loop = new ArrayList<>(
                    way.stream().dropWhile(other -> other != again).toList());
            loop.add(again);
            Collections.reverse(loop);
            return loop;
        });
    }

    private Optional<Event> findTrigger(Event event, Set<Event> among) {
        boolean awaitsOnlyThose = among.containsAll(awaitedBy(event));
        return linksTo(event).stream()
                .filter(link -> among.contains(link.from) && (awaitsOnlyThose || !isAwaited(link)))
                .map(Link::from)
                .findFirst();
    }

    /** Leaves out the links that lead nowhere, and those that are repeated. */
    private static List<Event> events(List<Event> links) {
        return links.stream().filter(event -> !event.eIsProxy()).distinct().toList();
    }

    /** Searches depth first. It uses an explicit stack, since a level may be one very long chain. */
    private void walk(Event root) {
        Deque<Visit> stack = new ArrayDeque<>();
        Set<Event> onTheWay = new HashSet<>();
        Consumer<Event> enter = event -> {
            if (outgoing.putIfAbsent(event, new ArrayList<>()) == null) {
                stack.push(new Visit(event, events(event.getNext()).iterator()));
                onTheWay.add(event);
            }
        };
        enter.accept(root);
        while (!stack.isEmpty()) {
            Visit visit = stack.peek();
            if (visit.next.hasNext()) {
                Event next = visit.next.next();
                Link link = new Link(visit.event, next, onTheWay.contains(next));
                outgoing.get(visit.event).add(link);
                incoming.computeIfAbsent(next, first -> new ArrayList<>()).add(link);
                enter.accept(next);
            } else {
                onTheWay.remove(stack.pop().event);
                order.push(visit.event);
            }
        }
    }
}
