package org.inlay.levels.play;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.levels.EventGraph;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.Level;
import org.inlay.levels.values.Course;

/**
 * The events that run while a level is played. Unlike a {@link Schedule}, it follows loops for ever, and lets an event
 * end early.
 */
final class RunningEvents {
    /** The most events that run at once. Links that fork in a loop would double them with each round. */
    static final int MAX_RUNNING = 200;

    /** The most events that end in one call. Any others end in the next. */
    private static final int MAX_ENDINGS = 20_000;

    /** One event from its start. Times are microseconds from the start of the level. */
    static final class Run {
        Event event;
        final long start;
        long end;
        boolean isOver;

        /** How many members of a wave have been put on the stage. */
        int spawned;

        /** The course that those members share. It is null until one needs it, and again after an edit. */
        Course course;

        private final long minDuration;

        private Run(Event event, long start, long minDuration) {
            this.event = event;
            this.start = start;
            this.minDuration = minDuration;
        }
    }

    private final Project project;
    private final Consumer<Run> startListener;
    private final Queue<Run> ending = new PriorityQueue<>(Comparator.comparingLong(run -> run.end));
    private final Set<Run> running = new LinkedHashSet<>();
    private final Map<Event, Run> latest = new LinkedHashMap<>();
    private final Map<Event, Long> durations = new HashMap<>();
    private final EventJoins joins = new EventJoins();
    private EventGraph graph;
    private boolean isCut;

    RunningEvents(Project project, EventGraph graph, Consumer<Run> startListener) {
        this.project = project;
        this.graph = graph;
        this.startListener = startListener;
    }

    /** Returns a run at the start of the level that nothing follows. */
    static Run detached(Event event) {
        return new Run(event, 0, 0);
    }

    /** Returns the runs that have not ended, in the order in which they started. */
    List<Run> running() {
        return List.copyOf(running);
    }

    /** Returns the last run of each event that has started. */
    Collection<Run> latest() {
        return latest.values();
    }

    /** Whether an event was not started, because too many were running. */
    boolean isCut() {
        return isCut;
    }

    long durationOf(Event event) {
        return durations.computeIfAbsent(event, same -> Behaviours.duration(project, event.getContent()));
    }

    void start(Event event, long time) {
        if (running.size() >= MAX_RUNNING) {
            isCut = true;
            return;
        }
        // An event that repeats within a step lasts a step, so that a loop in which no time passes holds up nothing.
        boolean repeats = latest.containsKey(event) && time - latest.get(event).start < Simulation.STEP;
        Run run = new Run(event, time, repeats ? Simulation.STEP : 0);
        run.end = time + Math.max(run.minDuration, durationOf(event));
        running.add(run);
        ending.add(run);
        latest.put(event, run);
        startListener.accept(run);
    }

    /** Ends the runs that are due, and starts what follows each at the exact time of its end. */
    void advanceTo(long time) {
        for (int count = 0; count < MAX_ENDINGS && !ending.isEmpty() && ending.peek().end <= time; count++) {
            Run ended = ending.remove();
            running.remove(ended);
            ended.isOver = true;
            joins.startedBy(graph, ended.event).forEach(event -> start(event, ended.end));
        }
    }

    void endEarly(Run run, long time) {
        ending.remove(run);
        run.end = time;
        ending.add(run);
    }

    /** Takes in edits. A run whose event has been deleted ends, and nothing follows it. */
    void update(Level level, long time) {
        graph = new EventGraph(level);
        durations.clear();
        Map<String, Event> byName = new HashMap<>();
        level.getEvents().forEach(event -> byName.put(event.getName(), event));
        UnaryOperator<Event> counterpart =
                event -> event.eContainer() == level ? event : byName.getOrDefault(event.getName(), event);
        joins.replaceAll(counterpart);
        List<Run> known = List.copyOf(latest.values());
        latest.clear();
        Stream.concat(known.stream(), running.stream()).forEach(run -> {
            run.event = counterpart.apply(run.event);
            run.course = null;
            run.isOver |= run.event.eContainer() != level;
        });
        known.stream().filter(run -> run.event.eContainer() == level).forEach(run -> latest.put(run.event, run));
        running.removeIf(run -> run.isOver);
        ending.clear();
        for (Run run : running) {
            run.end = Math.max(time, run.start + Math.max(run.minDuration, durationOf(run.event)));
            ending.add(run);
        }
    }
}
