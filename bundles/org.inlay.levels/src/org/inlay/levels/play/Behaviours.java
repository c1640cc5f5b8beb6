package org.inlay.levels.play;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.inlay.core.Kinds;
import org.inlay.core.Project;
import org.inlay.core.exchange.Contributions;
import org.inlay.core.problems.Refusal;
import org.inlay.levels.model.EventContent;
import org.inlay.sprites.values.Micros;

/**
 * Finds and calls the {@link Behaviour} of an event. A kind without a behaviour shows its name, for the time in its
 * {@code duration} field.
 */
public final class Behaviours {
    /** Durations are capped at a day, so that no sum of them overflows. */
    private static final long LONGEST = TimeUnit.DAYS.toMicros(1);

    private static final Map<String, Behaviour> INSTALLED =
            Contributions.byKey("org.inlay.levels.behaviours", "kind", Behaviour.class);

    private Behaviours() {}

    /** @throws Refusal that names the plug-in, if its behaviour fails */
    public static long duration(Project project, EventContent content) {
        long micros = of(content)
                .map(behaviour -> Contributions.call(behaviour, () -> behaviour.duration(project, content)))
                .orElseGet(() -> stated(content));
        return Math.max(0, Math.min(LONGEST, micros));
    }

    /**
     * Returns an event's {@code duration} field in microseconds, or 0 if it has none. The field holds a time with its
     * unit, or a number of seconds.
     */
    public static long stated(EventContent content) {
        Object value = Optional.ofNullable(content.eClass().getEStructuralFeature("duration"))
                .map(content::eGet)
                .orElse(null);
        if (value instanceof Micros time) {
            return capped(time);
        }
        return value instanceof Number seconds ? (long) (seconds.doubleValue() * 1e6) : 0;
    }

    static long capped(Micros time) {
        return time.value() < 0 ? LONGEST : Math.min(LONGEST, time.value()); // the value is unsigned
    }

    static void show(Project project, EventContent content, long elapsed, Stage stage) {
        of(content)
                .ifPresentOrElse(
                        behaviour -> Contributions.call(behaviour, () -> {
                            behaviour.show(project, content, elapsed, stage);
                            return stage;
                        }),
                        () -> stage.caption(Kinds.nameOf(content)));
    }

    static boolean lingers(EventContent content) {
        return of(content)
                .filter(behaviour -> Contributions.call(behaviour, behaviour::lingers))
                .isPresent();
    }

    private static Optional<Behaviour> of(EventContent content) {
        return Kinds.isUnknown(content) ? Optional.empty() : Optional.ofNullable(INSTALLED.get(Kinds.nameOf(content)));
    }
}
