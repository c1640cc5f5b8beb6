package org.inlay.levels.play;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.ObjLongConsumer;
import org.inlay.core.Project;
import org.inlay.core.problems.Refusal;
import org.inlay.levels.EventGraph;
import org.inlay.levels.model.Event;

/**
 * When each event of a level runs. All times are microseconds from the start of the level.
 *
 * @param runs in the order in which they start
 * @param length the time at which the last event ends
 * @param isCut whether the schedule was cut short, because an event would run more often than {@link #MOST_RUNS}
 */
public record Schedule(List<Run> runs, long length, boolean isCut) {
    /** The most times that the preview plays one event. This limit ends a level that loops. */
    public static final int MOST_RUNS = 4;

    /** One event from its start to its end. */
    public record Run(Event event, long start, long end) {}

    /** @throws Refusal if a plug-in's behaviour fails */
    public static Schedule of(Project project, EventGraph graph) {
        List<Run> runs = new ArrayList<>();
        Queue<Integer> ending = new PriorityQueue<>(
                Comparator.<Integer>comparingLong(index -> runs.get(index).end).thenComparing(index -> index));
        Map<Event, Integer> counts = new HashMap<>();
        ObjLongConsumer<Event> start = (event, time) -> {
            if (counts.merge(event, 1, Integer::sum) <= MOST_RUNS) {
                runs.add(new Run(event, time, time + Behaviours.duration(project, event.getContent())));
                ending.add(runs.size() - 1);
            }
        };
        graph.starts().forEach(event -> start.accept(event, 0));
        EventJoins joins = new EventJoins();
        while (!ending.isEmpty()) {
            Run ended = runs.get(ending.remove());
            joins.startedBy(graph, ended.event).forEach(event -> start.accept(event, ended.end));
        }
        return new Schedule(
                List.copyOf(runs),
                runs.stream().mapToLong(Run::end).max().orElse(0),
                counts.values().stream().anyMatch(count -> count > MOST_RUNS));
    }

    public Optional<Run> firstRunOf(Event event) {
        return runs.stream().filter(run -> run.event == event).findFirst();
    }

    /** @throws Refusal if a plug-in's behaviour fails */
    public Stage stageAt(Project project, long time) {
        Stage stage = new Stage();
        runs.stream()
                .filter(run -> run.start <= time && (time < run.end || Behaviours.lingers(run.event.getContent())))
                .forEach(run -> Behaviours.show(project, run.event.getContent(), time - run.start, stage));
        return stage;
    }
}
