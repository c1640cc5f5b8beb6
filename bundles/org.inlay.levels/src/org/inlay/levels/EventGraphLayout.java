package org.inlay.levels;

import java.util.HashMap;
import java.util.Map;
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
     * Gives a new event the place of the one that follows it, and moves that column and all further ones to the right.
     * It does nothing in a level that leaves any place to the automatic layout.
     */
    static void openColumn(Level level, Event added, Event next) {
        if (isPlaced(level)) {
            Spot place = next.getAt();
            shift(level, place.x() - COLUMN_WIDTH / 2, COLUMN_WIDTH);
            added.setAt(place);
        }
    }

    /** Moves the columns to the right of a removed event to the left, if it was alone in its own. */
    static void closeColumn(Level level, Event removed) {
        Spot place = removed.getAt();
        if (place != null
                && isPlaced(level)
                && level.getEvents().stream()
                        .allMatch(event -> Math.abs(event.getAt().x() - place.x()) >= COLUMN_WIDTH)) {
            shift(level, place.x(), -COLUMN_WIDTH);
        }
    }

    private static boolean isPlaced(Level level) {
        return level.getEvents().stream().allMatch(event -> event.getAt() != null);
    }

    private static void shift(Level level, int beyond, int by) {
        level.getEvents().stream()
                .filter(event -> event.getAt().x() > beyond)
                .forEach(event -> event.setAt(event.getAt().plus(new Spot(by, 0))));
    }
}
