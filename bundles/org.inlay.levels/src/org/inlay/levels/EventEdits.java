package org.inlay.levels;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.ClipboardFormat;
import org.inlay.core.LocalReferences;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.EventContent;
import org.inlay.levels.model.Level;
import org.inlay.levels.model.LevelsFactory;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.levels.values.Spot;

/** Edits the events and links of a level's model. Nothing here touches a file. */
public final class EventEdits {
    private EventEdits() {}

    /** Adds an event under the wanted name, made unique. The first event of a level becomes its start. */
    public static Event add(Level level, String wanted, EventContent content, Spot at) {
        Event event = LevelsFactory.eINSTANCE.createEvent();
        event.setName(Names.unique(wanted, name -> isTaken(level, name)));
        event.setAt(at);
        event.setContent(content);
        if (level.getEvents().isEmpty()) {
            setStart(level, event, true);
        }
        level.getEvents().add(event);
        return event;
    }

    public static void setStart(Level level, Event event, boolean starts) {
        level.getStart().removeAll(Set.of(event));
        if (starts) {
            level.getStart().add(event);
        }
    }

    public static boolean isConnected(Event from, Event to) {
        return from.getNext().contains(to);
    }

    public static void connect(Event from, Event to) {
        from.getNext().add(to);
    }

    public static void disconnect(Event from, Event to) {
        from.getNext().removeAll(Set.of(to));
    }

    /** Removes events, and the links to them. */
    public static void remove(Level level, List<Event> events) {
        Set<Event> removed = Set.copyOf(events);
        level.getEvents().removeAll(removed);
        level.getStart().removeAll(removed);
        level.getEvents().forEach(event -> event.getNext().removeAll(removed));
    }

    /** Puts an event into the link between two others. If the link leads to the right, the cards make room for it. */
    public static void splice(Event from, Event to, Event between) {
        if (from.getAt() != null
                && to.getAt() != null
                && from.getAt().x() < to.getAt().x()) {
            EventGraphLayout.openColumn((Level) to.eContainer(), between, to);
        }
        replace(from.getNext(), to, List.of(between));
        connect(between, to);
    }

    /**
     * Puts an event before another. It takes over all that starts the other, except the links that loop, so a repeat
     * does not pass through it.
     */
    public static void insertBefore(Event event, Event before) {
        Level level = (Level) event.eContainer();
        List<EventGraph.Link> links = forwardLinksTo(new EventGraph(level), event);
        links.forEach(link -> replace(link.from().getNext(), event, List.of(before)));
        replace(level.getStart(), event, List.of(before));
        if (links.size() > 1) {
            before.setJoin(event.getJoin());
        }
        connect(before, event);
        EventGraphLayout.openColumn(level, before, event);
    }

    /**
     * Removes events, and links what led to each to what followed it. What followed a start becomes one, a join passes
     * to the next event, and a loop stays a loop. The cards close up where a column is left empty.
     */
    public static void removeClosingGaps(Level level, List<Event> events) {
        if (events.size() < level.getEvents().size()) {
            for (Event event : events) {
                new EventBypass(level, event).link();
                remove(level, List.of(event));
                EventGraphLayout.closeColumn(level, event);
            }
        } else {
            remove(level, events);
        }
    }

    static List<EventGraph.Link> forwardLinksTo(EventGraph graph, Event event) {
        return graph.linksTo(event).stream().filter(link -> !link.loops()).toList();
    }

    /** Replaces one of a list of links, if it is there, in its place: their order decides which links loop. */
    static void replace(List<Event> links, Event old, List<Event> others) {
        int place = links.indexOf(old);
        if (place >= 0) {
            links.removeAll(Set.of(old));
            links.addAll(
                    place,
                    others.stream().filter(other -> !links.contains(other)).toList());
        }
    }

    public static Optional<String> whyInvalidName(Event event, String name) {
        if (name.isBlank()) {
            return Optional.of("an event needs a name");
        }
        return isTaken((Level) event.eContainer(), name)
                        && !matchesNameOf(event).test(name)
                ? Optional.of("another event has that name")
                : Optional.empty();
    }

    /** Returns clipboard text for some events and the links among them, in the format of a level document. */
    public static String toClipboardText(Project project, List<Event> events, Function<Event, Spot> places) {
        Level fragment = LevelsFactory.eINSTANCE.createLevel();

        EcoreUtil.Copier copier = new EcoreUtil.Copier();
        fragment.getEvents().addAll(copier.copyAll(events));
        copier.copyReferences();
        events.forEach(event -> ((Event) copier.get(event)).setAt(places.apply(event)));
        fragment.getEvents().forEach(copy -> copy.getNext().retainAll(fragment.getEvents()));
        LocalReferences.keepByName(project.types(), fragment);
        return ClipboardFormat.write(project, fragment);
    }

    /**
     * Reads events from clipboard text, ready to add to a level. They get unused names, and are moved so that the top
     * left of the group is at {@code corner}.
     */
    public static List<Event> readForPaste(Project project, Level level, String text, Spot corner) {
        Level fragment = (Level) ClipboardFormat.read(project, LevelsPackage.Literals.LEVEL, text)
                .orElseGet(LevelsFactory.eINSTANCE::createLevel);
        List<Event> events = List.copyOf(fragment.getEvents());
        if (events.stream().anyMatch(event -> event.getAt() == null)) {
            EventGraphLayout.apply(fragment);
        }
        Spot shift = corner.minus(new Spot(
                events.stream().mapToInt(event -> event.getAt().x()).min().orElse(0),
                events.stream().mapToInt(event -> event.getAt().y()).min().orElse(0)));
        for (Event event : events) {
            event.setName(Names.unique(
                    event.getName(),
                    name -> isTaken(level, name) || whyInvalidName(event, name).isPresent()));
            event.setAt(event.getAt().plus(shift));
        }
        fragment.getEvents().clear();
        return events;
    }

    private static boolean isTaken(Level level, String name) {
        return level.getEvents().stream().anyMatch(event -> matchesNameOf(event).test(name));
    }

    private static Predicate<String> matchesNameOf(Event event) {
        String key = Names.key(event.getName());
        return name -> Names.key(name).equals(key);
    }
}
