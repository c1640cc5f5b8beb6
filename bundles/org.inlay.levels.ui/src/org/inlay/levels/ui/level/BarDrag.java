package org.inlay.levels.ui.level;

import java.util.Comparator;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import org.eclipse.gef.commands.Command;
import org.inlay.core.problems.Refusal;
import org.inlay.levels.EventGraph;
import org.inlay.levels.Retiming;
import org.inlay.levels.model.Event;
import org.inlay.levels.play.Schedule;
import org.inlay.levels.values.Spot;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.canvas.TickSpacing;
import org.inlay.ui.graph.GraphEditPart;

/**
 * A drag of a bar of the timeline, or of its end. The level follows the pointer, and the whole drag is one step to
 * undo.
 */
final class BarDrag {
    /** How near, in pixels, a time must come to another bar's edge to snap to it. */
    private static final int SNAP_REACH = 6;
    /** The least width of a step of the grid, in pixels. */
    private static final int GRID_WIDTH = 4;

    private static final long FINEST_STEP = 10_000;

    private final LevelEditor editor;
    private final Event event;
    private final boolean isEnd;
    private final Retiming retiming;
    private final double microsPerPixel;
    private final long[] edges;
    private Optional<Command> preview = Optional.empty();
    private long time;

    /** @throws Refusal if the bar cannot be dragged there */
    BarDrag(LevelEditor editor, Schedule.Run run, boolean isEnd, double microsPerPixel) {
        this.editor = editor;
        this.event = run.event();
        this.isEnd = isEnd;
        this.microsPerPixel = microsPerPixel;
        Schedule schedule = editor.analysis().schedule();
        retiming = isEnd ? Retiming.ofEnd(run) : Retiming.ofStart(schedule, run, placeOfWait());
        time = retiming.time();
        Set<Event> moving = followers(editor.analysis().graph());
        edges = schedule.runs().stream()
                .filter(other -> !moving.contains(other.event()))
                .flatMapToLong(other -> LongStream.of(other.start(), other.end()))
                .toArray();
    }

    /** The time to which the start or the end has been dragged. */
    long time() {
        return time;
    }

    /** Shows the level as it would be if the drag ended some pixels to the right of the press. */
    void moveBy(int pixels, boolean snaps) {
        long wanted =
                pixels == 0 ? retiming.time() : snapped(retiming.time() + Math.round(pixels * microsPerPixel), snaps);
        if (Math.max(retiming.earliest(), wanted) != time) {
            time = Math.max(retiming.earliest(), wanted);
            preview.ifPresent(Command::undo);
            preview = Optional.of(editor.session().command(label(), this::apply));
            preview.get().execute();
            editor.preview();
        }
        editor.viewer().explain(wanted < time ? RefusalDialogs.asSentence(retiming.whyNotEarlier()) : "");
    }

    /** What the drag has made of the event, to show beside the pointer. */
    String reading() {
        return isEnd
                ? "Lasts " + LevelTimeline.formatSeconds(time - retiming.origin())
                : "Starts at " + LevelTimeline.formatSeconds(time);
    }

    void end(boolean completed) {
        preview.ifPresent(Command::undo);
        if (completed && time != retiming.time()) {
            editor.session().edit(label(), this::apply);
        } else {
            editor.preview();
        }
    }

    private void apply() {
        retiming.moveTo(time);
    }

    private String label() {
        return isEnd ? "Set Duration" : "Move Event";
    }

    private long snapped(long wanted, boolean snaps) {
        long step = Math.max(FINEST_STEP, snaps ? (long) TickSpacing.step(GRID_WIDTH * microsPerPixel) : 0);
        return LongStream.of(edges)
                .filter(edge -> snaps && Math.abs(edge - wanted) <= SNAP_REACH * microsPerPixel)
                .boxed()
                .min(Comparator.comparingLong(edge -> Math.abs(edge - wanted)))
                .orElse(retiming.origin() + Math.round((double) (wanted - retiming.origin()) / step) * step);
    }

    /** The event and all that follow it. Their bars move with the drag, so it does not snap to them. */
    private Set<Event> followers(EventGraph graph) {
        Set<Event> found = new HashSet<>(Set.of(event));
        graph.topologicalOrder().stream()
                .filter(later -> graph.linksTo(later).stream().anyMatch(link -> found.contains(link.from())))
                .forEachOrdered(found::add);
        return found;
    }

    private Spot placeOfWait() {
        GraphEditPart<Event> part = editor.graphPart();
        Event before = editor.analysis().graph().linksTo(event).stream()
                .filter(link -> !link.loops())
                .map(EventGraph.Link::from)
                .findFirst()
                .orElse(event);
        return EventPlacement.spotOf(part.freePositionBetween(before, event));
    }
}
