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
import org.inlay.core.Names;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.Join;
import org.inlay.levels.model.Level;

/**
 * How a level's events follow one another, as it is at one moment. Making one takes a time in proportion to the level.
 *
 * <p>A link <em>loops</em> if it leads back to an event on the way from the start to its own, as a depth-first walk in the
 * order of the document finds it. Without those links the graph has no cycle, which is what lets an event wait for all the
 * others.
 */
public final class EventGraph {
    /** One event following another. */
    public record Link(Event from, Event to, boolean loops) {}

    private record Visit(Event event, Iterator<Event> next) {}

    private final Map<String, Event> byName = new HashMap<>();
    private final Map<Event, List<Link>> outgoing = new HashMap<>();
    private final Map<Event, List<Link>> incoming = new HashMap<>();
    private final Deque<Event> order = new ArrayDeque<>();
    private final List<Event> starts;
    private final Set<Event> reachable;

    public EventGraph(Level level) {
        level.getEvents().forEach(event -> byName.putIfAbsent(Names.key(event.getName()), event));
        starts = events(level.getStart());
        starts.forEach(this::walk);
        reachable = Set.copyOf(outgoing.keySet());
        level.getEvents().forEach(this::walk);
    }

    /** By name, in any letter case. */
    public Optional<Event> event(String name) {
        return Optional.ofNullable(byName.get(Names.key(name)));
    }

    public List<Event> starts() {
        return starts;
    }

    public boolean isReachable(Event event) {
        return reachable.contains(event);
    }

    public List<Link> from(Event event) {
        return outgoing.getOrDefault(event, List.of());
    }

    public List<Link> to(Event event) {
        return incoming.getOrDefault(event, List.of());
    }

    /** All events, each after those that lead to it by a link that does not loop. */
    public List<Event> inOrder() {
        return List.copyOf(order);
    }

    /** Whether the end of a link's first event only counts towards the start of its second, rather than starting it by itself. */
    public boolean isAwaited(Link link) {
        return link.to.getJoin() == Join.ALL && !link.loops && isReachable(link.from);
    }

    /** The events that must all have ended before one starts. */
    public List<Event> awaitedBy(Event event) {
        return to(event).stream().filter(this::isAwaited).map(Link::from).toList();
    }

    /**
     * A loop that would run for ever without any time passing, from an event round to that same one.
     *
     * @param isInstant whether an event ends as it starts
     */
    public Optional<List<Event>> timelessLoop(Predicate<Event> isInstant) {
        // What is left are the instant events that can be started again by such events alone.
        Set<Event> left = order.stream()
                .filter(event -> isReachable(event) && isInstant.test(event))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        Set<Event> doubtful = new LinkedHashSet<>(left);
        while (!doubtful.isEmpty()) {
            Event event = doubtful.iterator().next();
            doubtful.remove(event);
            if (left.contains(event) && starter(event, left).isEmpty()) {
                left.remove(event);
                from(event).forEach(link -> doubtful.add(link.to));
            }
        }
        return left.stream().findFirst().map(first -> {
            Set<Event> way = new LinkedHashSet<>();
            Event event = first;
            while (way.add(event)) {
                event = starter(event, left).orElseThrow();
            }
            Event again = event;
            List<Event> loop = new ArrayList<>(
                    way.stream().dropWhile(other -> other != again).toList());
            loop.add(again);
            Collections.reverse(loop);
            return loop;
        });
    }

    private Optional<Event> starter(Event event, Set<Event> among) {
        boolean awaitsOnlyThose = among.containsAll(awaitedBy(event));
        return to(event).stream()
                .filter(link -> among.contains(link.from) && (awaitsOnlyThose || !isAwaited(link)))
                .map(Link::from)
                .findFirst();
    }

    private List<Event> events(List<String> names) {
        return names.stream().flatMap(name -> event(name).stream()).distinct().toList();
    }

    /** With a stack of its own, since a level may be one long chain. */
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
