package org.inlay.levels;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.inlay.graphics.LayeredLayout;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.Level;
import org.inlay.levels.values.Spot;

/** Gives a level's events the positions of a {@link LayeredLayout}, and keeps their columns as events come and go. */
public final class EventGraphLayout {
    public static final int COLUMN_WIDTH = 208;
    public static final int ROW_HEIGHT = 64;
    public static final int MARGIN = 16;

    private EventGraphLayout() {}

    public static Map<Event, Spot> of(Level level, EventGraph graph) {
        Map<Event, Spot> places = new HashMap<>();
        LayeredLayout.of(
                        level.getEvents(),
                        graph.starts(),
                        event -> graph.linksFrom(event).stream()
                                .map(EventGraph.Link::to)
                                .toList())
                .forEach((event, slot) -> places.put(
                        event, new Spot(MARGIN + COLUMN_WIDTH * slot.column(), MARGIN + ROW_HEIGHT * slot.row())));
        return places;
    }

    /** Moves every event to its computed position. */
    public static void apply(Level level) {
        of(level, new EventGraph(level)).forEach(Event::setAt);
    }

    /**
     * Gives a new event the place of the one that follows it, and moves that column and the rest of its line to the
     * right. It does nothing in a level that leaves any place to the automatic layout.
     */
    static void openColumn(Level level, Event added, Event next) {
        if (isPlaced(level)) {
            Spot place = next.getAt();
            shift(lineAt(level, place, added), place.x() - COLUMN_WIDTH / 2, COLUMN_WIDTH);
            added.setAt(place);
        }
    }

    /** Moves the rest of a removed event's line to the left, if it was alone in its column there. */
    static void closeColumn(Level level, Event removed) {
        Spot place = removed.getAt();
        if (place != null && isPlaced(level)) {
            List<Event> line = lineAt(level, place, removed);
            if (line.stream().allMatch(event -> Math.abs(event.getAt().x() - place.x()) >= COLUMN_WIDTH)) {
                shift(line, place.x(), -COLUMN_WIDTH);
            }
        }
    }

    /** Returns the other events in the rows that adjoin a place. A wider gap parts the lines of a wrapped layout. */
    private static List<Event> lineAt(Level level, Spot place, Event except) {
        List<Event> others =
                level.getEvents().stream().filter(event -> event != except).toList();
        NavigableSet<Integer> rows =
                others.stream().map(event -> event.getAt().y()).collect(Collectors.toCollection(TreeSet::new));
        int top = lastAdjoining(place.y(), rows.headSet(place.y(), false).descendingSet());
        int bottom = lastAdjoining(place.y(), rows.tailSet(place.y(), false));
        return others.stream()
                .filter(event -> top <= event.getAt().y() && event.getAt().y() <= bottom)
                .toList();
    }

    private static int lastAdjoining(int first, Set<Integer> rows) {
        int last = first;
        for (int row : rows) {
            last = Math.abs(row - last) <= ROW_HEIGHT ? row : last;
        }
        return last;
    }

    private static boolean isPlaced(Level level) {
        return level.getEvents().stream().allMatch(event -> event.getAt() != null);
    }

    private static void shift(List<Event> line, int beyond, int by) {
        line.stream()
                .filter(event -> event.getAt().x() > beyond)
                .forEach(event -> event.setAt(event.getAt().plus(new Spot(by, 0))));
    }
}
