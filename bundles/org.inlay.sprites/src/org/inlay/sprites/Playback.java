package org.inlay.sprites;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Document;
import org.inlay.core.Project;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.PlayMode;
import org.inlay.sprites.model.Row;
import org.inlay.sprites.model.Strip;
import org.inlay.sprites.values.Micros;

/** Which frame of an animation shows for a phase, a facing and a time. */
public final class Playback {
    /** The phase that is shown when an animation lacks the requested one. */
    public static final String DEFAULT_PHASE = "Default";

    /** The most steps that frames of different durations may add up to in one row. */
    public static final int MAX_STEPS = 10_000;

    private final SpriteEngine engine;
    private final boolean replays;

    public Playback(SpriteEngine engine) {
        this(engine, false);
    }

    private Playback(SpriteEngine engine, boolean replays) {
        this.engine = engine;
        this.replays = replays;
    }

    /**
     * Returns rules by which a phase that plays once starts again after a pause. They are for previews on a clock that
     * has no start.
     */
    public Playback replaying() {
        return new Playback(engine, true);
    }

    public static Playback of(Project project) {
        return new Playback(SpriteEngine.of(project));
    }

    /** Returns the playback rules of the project that holds an object, or the neutral rules if it is in no document. */
    public static Playback of(EObject object) {
        return object.eResource() instanceof Document document
                ? of(document.project())
                : new Playback(SpriteEngine.NEUTRAL);
    }

    /** The phase with a name, in any letter case. */
    public static Optional<Phase> phase(Animation animation, String name) {
        return animation.getPhases().stream()
                .filter(phase -> name.equalsIgnoreCase(phase.getName()))
                .findFirst();
    }

    public static boolean isDefault(Phase phase) {
        return DEFAULT_PHASE.equalsIgnoreCase(phase.getName());
    }

    /** The phase's own row for a facing, with frames or not. */
    public static Optional<Row> row(Phase phase, Facing facing) {
        return phase.getRows().stream().filter(row -> row.getFacing() == facing).findFirst();
    }

    /** The phase's own frames for a facing. */
    public static List<Frame> frames(Phase phase, Facing facing) {
        return row(phase, facing).<List<Frame>>map(Row::getFrames).orElse(List.of());
    }

    /** Whether a row has no frames of its own, and shows another's mirrored. */
    public static boolean isMirror(Row row) {
        return row.isSetMirror() && row.getFrames().isEmpty();
    }

    /**
     * Returns the row that holds a row's frames: the row itself, or the one that it mirrors. Empty if there are no
     * frames.
     */
    public static Optional<Row> sourceRow(Row row) {
        return (isMirror(row) ? row((Phase) row.eContainer(), row.getMirror()) : Optional.of(row))
                .filter(source -> !source.getFrames().isEmpty());
    }

    /** How long a frame shows, in unsigned microseconds; 0 if neither it nor its phase says. */
    public static long duration(Frame frame) {
        Micros time = frame.getDuration() != null
                ? frame.getDuration()
                : ((Phase) frame.eContainer().eContainer()).getFrameTime();
        return time == null ? 0 : time.value();
    }

    /**
     * Returns how long an engine shows each step of a phase, in microseconds: the greatest common divisor of the frame
     * time and all durations. If that needs more than {@link #MAX_STEPS} steps, returns the shortest of 1ms, 2ms, 5ms,
     * 10ms and so on that does not.
     */
    public static long stepMicros(Phase phase) {
        long exact = exactStepMicros(phase);
        return fitsStepLimit(phase, exact)
                ? exact
                : LongStream.iterate(1000, unit -> unit > 0 && unit < Long.MAX_VALUE / 10, unit -> unit * 10)
                        .flatMap(unit -> LongStream.of(unit, 2 * unit, 5 * unit))
                        .filter(step -> fitsStepLimit(phase, step))
                        .findFirst()
                        .orElse(exact);
    }

    /** Whether some durations of a phase are rounded to a whole number of steps. */
    public static boolean isRounded(Phase phase) {
        return !fitsStepLimit(phase, exactStepMicros(phase)) && !dividesAllDurations(phase, stepMicros(phase));
    }

    private static boolean dividesAllDurations(Phase phase, long step) {
        return Animations.frames(phase).allMatch(frame -> Long.remainderUnsigned(duration(frame), step) == 0);
    }

    private static boolean fitsStepLimit(Phase phase, long step) {
        for (Row row : phase.getRows()) {
            if (!fitsStepLimit(row, step)) {
                return false;
            }
        }
        return true;
    }

    private static boolean fitsStepLimit(Strip strip, long step) {
        long steps = 0;
        for (Frame frame : playingOrder(strip)) {
            long repeats = stepCount(frame, step);
            if (repeats > 1 && repeats > MAX_STEPS - steps) {
                return false;
            }
            steps += repeats;
        }
        return true;
    }

    private static long stepCount(Frame frame, long step) {
        long time = duration(frame);
        if (step == 0 || time == step) {
            return 1;
        }
        long whole = Long.divideUnsigned(time, step);
        return whole < 0 || whole > MAX_STEPS
                ? MAX_STEPS + 1
                : Math.max(1, whole + (Long.remainderUnsigned(time, step) > (step - 1) / 2 ? 1 : 0));
    }

    private static long exactStepMicros(Phase phase) {
        long step = phase.getFrameTime() == null ? 0 : phase.getFrameTime().value();
        for (Row row : phase.getRows()) {
            for (Frame frame : row.getFrames()) {
                for (long other = duration(frame); other != 0 && other != step; ) {
                    long rest = Long.remainderUnsigned(step, other);
                    step = other;
                    other = rest;
                }
            }
        }
        return step;
    }

    /**
     * Returns the frames in playing order, each repeated once for every {@link #stepMicros step} that it lasts. Empty
     * if there are too many steps.
     */
    public static Optional<List<Frame>> expandToSteps(Strip strip) {
        long step = stepMicros((Phase) strip.eContainer());
        if (!fitsStepLimit(strip, step)) {
            return Optional.empty();
        }
        List<Frame> steps = new ArrayList<>(strip.getFrames().size());
        for (Frame frame : playingOrder(strip)) {
            for (long left = stepCount(frame, step); left > 0; left--) {
                steps.add(frame);
            }
        }
        return Optional.of(Collections.unmodifiableList(steps));
    }

    /** Returns the frames of one pass, with the way back if the phase is ping-pong. */
    public static List<Frame> playingOrder(Strip strip) {
        return strip.eContainer() instanceof Phase phase && phase.getMode() == PlayMode.PING_PONG
                ? thereAndBack(strip.getFrames())
                : strip.getFrames();
    }

    /** Returns a list followed by its way back, which repeats neither the last item nor the first. */
    public static <T> List<T> thereAndBack(List<T> way) {
        List<T> items = new ArrayList<>(way);
        for (int index = way.size() - 2; index > 0; index--) {
            items.add(way.get(index));
        }
        return items;
    }

    /** Returns the phase that follows one that plays once. */
    public static Optional<Phase> next(Phase phase) {
        return phase.getMode() == PlayMode.ONCE
                        && phase.getNext() != null
                        && phase.eContainer() instanceof Animation animation
                ? phase(animation, phase.getNext())
                : Optional.empty();
    }

    /** Whether the engine repeats a phase that is meant to play once. */
    public boolean ignoresOnce(Phase phase) {
        return phase.getMode() == PlayMode.ONCE && engine.alwaysRepeats(phase);
    }

    /** Returns what a facing shows from the start of a phase. Empty if the phase has no frames. */
    public Optional<PhaseTimeline> timeline(Phase first, Facing facing) {
        List<Row> rows = new ArrayList<>();
        Optional<Row> row = rowOrFallback(first, facing);
        while (row.isPresent() && !rows.contains(row.get())) {
            rows.add(row.get());
            Phase phase = (Phase) row.get().eContainer();
            if (phase.getMode() == PlayMode.ONCE && !ignoresOnce(phase)) {
                row = next(phase).flatMap(following -> rowOrFallback(following, facing));
            }
        }
        return rows.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new PhaseTimeline(engine, rows, row.map(rows::indexOf).orElse(rows.size()), replays));
    }

    public Optional<PhaseTimeline> timeline(Animation animation, String phase, Facing facing) {
        return shownPhase(animation, phase).flatMap(shown -> timeline(shown, facing));
    }

    /** Whether every animation must have a Default phase. */
    public boolean needsDefaultPhase() {
        return engine.phases().contains(DEFAULT_PHASE);
    }

    /** Whether every phase must have South frames of its own. */
    public boolean needsSouth() {
        return engine.fallback(Facing.SOUTH).size() == 1;
    }

    /**
     * Returns the requested phase, or else Default. Where Default is optional, the next fallbacks are Idle and the
     * first phase.
     */
    public Optional<Phase> shownPhase(Animation animation, String asked) {
        return phase(animation, asked)
                .or(() -> phase(animation, DEFAULT_PHASE))
                .or(() -> needsDefaultPhase()
                        ? Optional.empty()
                        : phase(animation, "Idle")
                                .or(() -> animation.getPhases().stream().findFirst()));
    }

    /** Returns the row that tiles and maps play, since they request no phase and no facing. */
    public Optional<Row> defaultRow(Animation animation) {
        return shownPhase(animation, DEFAULT_PHASE).flatMap(phase -> shownRow(phase, Facing.SOUTH));
    }

    /** Returns the requested facing's row, or the row that the facing falls back to. The result may be a mirror. */
    public Optional<Row> rowOrFallback(Phase phase, Facing asked) {
        return engine.fallback(asked).stream()
                .flatMap(facing -> row(phase, facing).stream())
                .filter(row -> sourceRow(row).isPresent())
                .findFirst();
    }

    /** The row whose frames are drawn when a facing is asked for. */
    public Optional<Row> shownRow(Phase phase, Facing asked) {
        return rowOrFallback(phase, asked).flatMap(Playback::sourceRow);
    }

    public Optional<Frame> frameAt(Animation animation, String phase, Facing facing, long micros) {
        return timeline(animation, phase, facing)
                .map(timeline -> timeline.at(micros).frame());
    }
}
