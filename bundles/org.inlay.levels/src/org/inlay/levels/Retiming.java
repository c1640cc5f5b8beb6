package org.inlay.levels;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.LongConsumer;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Kinds;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.EventContent;
import org.inlay.levels.model.Level;
import org.inlay.levels.model.LevelsFactory;
import org.inlay.levels.model.Playing;
import org.inlay.levels.model.Wait;
import org.inlay.levels.play.Schedule;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.values.Micros;

/**
 * Moves the start or the end of an event to another time. Times are microseconds from the start of the level.
 *
 * @param time where the start or the end is now
 * @param origin the time from which the duration that is stored counts, so that a step from it gives a round duration
 * @param earliest the earliest time to which it can move
 * @param whyNotEarlier says what holds it at that time
 * @param change takes a time that is not before the earliest
 */
public record Retiming(long time, long origin, long earliest, String whyNotEarlier, LongConsumer change) {
    /**
     * Moves the end of a run, by setting the event's duration.
     *
     * @throws Refusal if the event has no duration to set
     */
    public static Retiming ofEnd(Schedule.Run run) {
        EventContent content = run.event().getContent();
        EStructuralFeature field = content.eClass().getEStructuralFeature("duration");
        Class<?> type = field == null || field.isMany()
                ? Void.class
                : EcoreUtil.wrapperClassFor(field.getEType().getInstanceClass());
        if (type == null || type != Micros.class && !Number.class.isAssignableFrom(type)) {
            throw Refusal.of(nameOf(run.event())
                    + (content instanceof Playing ? " lasts as long as its sound" : " has no duration to change"));
        }
        return new Retiming(
                run.end(),
                run.start(),
                run.start(),
                "an event cannot end before it starts",
                time -> content.eSet(field, duration((EDataType) field.getEType(), type, time - run.start())));
    }

    /**
     * Moves the start of a run, and so all that follows it, by changing the wait before the event. That wait is added
     * if there is none, and removed when it has no time left.
     *
     * @param place where a new wait goes in the graph
     * @throws Refusal if the run cannot be moved
     */
    public static Retiming ofStart(Schedule schedule, Schedule.Run run, Spot place) {
        Event event = run.event();
        if (!schedule.firstRunOf(event).orElseThrow().equals(run)) {
            throw Refusal.of("this is a repeat of " + nameOf(event) + "; move its first bar");
        }
        if (event.getContent() instanceof Wait) {
            throw Refusal.of("a wait is not moved; drag its end, or the event after it");
        }
        Level level = (Level) event.eContainer();
        EventGraph graph = new EventGraph(level);
        // The runs that the event has waited for, from the one that ended last. A wait comes first in a tie.
        List<Schedule.Run> before = EventEdits.forwardLinksTo(graph, event).stream()
                .flatMap(link -> schedule.firstRunOf(link.from()).stream())
                .filter(earlier ->
                        earlier.end() <= run.start() && !graph.starts().contains(event))
                .sorted(Comparator.comparingLong((Schedule.Run earlier) -> -earlier.end())
                        .thenComparing(earlier -> !isOwnWait(earlier.event(), event)))
                .toList();
        if (!before.isEmpty() && isOwnWait(before.get(0).event(), event)) {
            return ofWait(level, run, before);
        }
        return new Retiming(run.start(), run.start(), run.start(), whyHeld(event, before), time -> {
            Wait wait = LevelsFactory.eINSTANCE.createWait();
            wait.setDuration(new Micros(time - run.start()));
            Event added = EventEdits.add(level, Kinds.nameOf(wait), wait, place);
            ECollections.move(level.getEvents(), level.getEvents().indexOf(event), added);
            EventEdits.insertBefore(event, added);
        });
    }

    /** Changes the model. A time before the earliest counts as the earliest. */
    public void moveTo(long wanted) {
        if (Math.max(earliest, wanted) != time) {
            change.accept(Math.max(earliest, wanted));
        }
    }

    private static Retiming ofWait(Level level, Schedule.Run run, List<Schedule.Run> before) {
        Schedule.Run wait = before.get(0);
        boolean isHeldByAnother = before.size() > 1 && before.get(1).end() > wait.start();
        return new Retiming(
                run.start(),
                wait.start(),
                isHeldByAnother ? before.get(1).end() : wait.start(),
                isHeldByAnother
                        ? whyHeld(run.event(), before.subList(1, 2))
                        : "no wait is left before " + nameOf(run.event()),
                time -> {
                    if (time == wait.start()) {
                        EventEdits.removeClosingGaps(level, List.of(wait.event()));
                    } else {
                        ((Wait) wait.event().getContent()).setDuration(new Micros(time - wait.start()));
                    }
                });
    }

    /** Whether an event is a wait that delays nothing but a given event. */
    private static boolean isOwnWait(Event wait, Event event) {
        return wait.getContent() instanceof Wait && wait.getNext().equals(List.of(event));
    }

    private static String whyHeld(Event event, List<Schedule.Run> before) {
        return nameOf(event)
                + (before.isEmpty()
                        ? " starts with the level"
                        : " cannot start before " + nameOf(before.get(0).event()) + " has ended");
    }

    /** A duration is a time with its unit, or a number of seconds, which may have to be whole. */
    private static Object duration(EDataType type, Class<?> javaType, long micros) {
        if (javaType == Micros.class) {
            return new Micros(micros);
        }
        boolean isWhole = Set.of(Byte.class, Short.class, Integer.class, Long.class, BigInteger.class)
                .contains(javaType);
        BigDecimal seconds = BigDecimal.valueOf(micros, 6);
        return EcoreUtil.createFromString(
                type,
                (isWhole ? seconds.setScale(0, RoundingMode.HALF_UP) : seconds.stripTrailingZeros()).toPlainString());
    }

    private static String nameOf(Event event) {
        return Wording.quote(event.getName());
    }
}
