package org.inlay.levels;

import java.util.HashMap;
import java.util.Map;
import org.inlay.graphics.LayeredLayout;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.Level;
import org.inlay.levels.values.Spot;

/** Gives a level's events the positions of a {@link LayeredLayout}. */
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
}
