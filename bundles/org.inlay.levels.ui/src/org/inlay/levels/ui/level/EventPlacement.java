package org.inlay.levels.ui.level;

import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.gef.commands.Command;
import org.inlay.core.DefaultInstances;
import org.inlay.levels.EventEdits;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.EventContent;
import org.inlay.levels.play.Schedule;
import org.inlay.levels.values.Spot;
import org.inlay.ui.graph.Graph;

/**
 * Where a new event goes.
 *
 * @param at its place in the graph
 * @param linking links it to the others
 */
record EventPlacement(Spot at, Consumer<Event> linking) {
    /** Into the selected link, or after the selected event. */
    static Optional<EventPlacement> atSelection(LevelEditor editor) {
        return editor.selectedEvent()
                .map(event -> after(editor, event))
                .or(() ->
                        editor.graphPart().selectedLinks().stream().findFirst().map(link -> into(editor, link)));
    }

    /** After the event that has ended last before the playhead, or else at the level's start. */
    static EventPlacement atPlayhead(LevelEditor editor) {
        return editor.analysis().schedule().runs().stream()
                .filter(run -> run.end() <= editor.timeline().time())
                .max(Comparator.comparingLong(Schedule.Run::end))
                .map(run -> after(editor, run.event()))
                .orElseGet(() -> new EventPlacement(
                        unlinked(editor).at,
                        added -> EventEdits.setStart(editor.analysis().level(), added, true)));
    }

    /** In the first free place of the left column. */
    static EventPlacement unlinked(LevelEditor editor) {
        return new EventPlacement(spotOf(editor.graphPart().freePosition(Optional.empty())), added -> {});
    }

    static EventPlacement after(LevelEditor editor, Event before) {
        return new EventPlacement(
                spotOf(editor.graphPart().freePosition(Optional.of(before))),
                added -> EventEdits.connect(before, added));
    }

    static EventPlacement into(LevelEditor editor, Graph.Link<Event> link) {
        return new EventPlacement(
                spotOf(editor.graphPart().freePositionBetween(link.from(), link.to())),
                added -> EventEdits.splice(link.from(), link.to(), added));
    }

    static Spot spotOf(Point point) {
        return new Spot(point.x, point.y);
    }

    /**
     * Returns a command that adds an event here, selects it and, after a drop from another part, gives the editor the
     * keys.
     */
    Command adding(LevelEditor editor, String name, EventContent content) {
        return editor.session().command("Add Event", () -> {
            Event added = EventEdits.add(editor.analysis().level(), name, content, at);
            DefaultInstances.complete(editor.session().project(), added, editor.ref());
            linking.accept(added);
            editor.selectLater(added, OptionalInt.empty());
            editor.session().openProject().runLater(() -> {
                if (editor.isReady()) {
                    editor.getSite().getPage().activate(editor);
                }
            });
        });
    }
}
