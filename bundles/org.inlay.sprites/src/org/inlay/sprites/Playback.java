package org.inlay.sprites;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Row;
import org.inlay.sprites.model.Strip;
import org.inlay.sprites.values.Micros;

/** Which frame of an animation shows for a phase, a facing and a time. */
public final class Playback {
    /** The phase that every animation has, and that stands in for those it lacks. */
    public static final String DEFAULT_PHASE = "Default";

    /** The most steps that frames of different durations may add up to in one row. */
    public static final int MAX_STEPS = 10_000;

    private final SpriteEngine engine;

    public Playback(SpriteEngine engine) {
        this.engine = engine;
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

    /** How long a frame shows, in unsigned microseconds; 0 if neither it nor its phase says. */
    public static long duration(Frame frame) {
        Micros time = frame.getDuration() != null
                ? frame.getDuration()
                : ((Phase) frame.eContainer().eContainer()).getFrameTime();
        return time == null ? 0 : time.value();
    }

    /** The longest time of which the phase's frame time and all its durations are multiples. */
    public static long step(Phase phase) {
        long step = phase.getFrameTime() == null ? 0 : phase.getFrameTime().value();
        for (Row row : phase.getRows()) {
            for (Frame frame : row.getFrames()) {
                for (long other = duration(frame); other != 0; ) {
                    long rest = Long.remainderUnsigned(step, other);
                    step = other;
                    other = rest;
                }
            }
        }
        return step;
    }

    /** The frames, each repeated for as many of its phase's {@link #step steps} as it shows; nothing if too many. */
    public static Optional<List<Frame>> steps(Strip strip) {
        long step = step((Phase) strip.eContainer());
        List<Frame> steps = new ArrayList<>();
        for (Frame frame : strip.getFrames()) {
            long repeats = step == 0 ? 1 : Math.max(1, Long.divideUnsigned(duration(frame), step));
            if (repeats > 1 && repeats > MAX_STEPS - steps.size()) {
                return Optional.empty();
            }
            steps.addAll(Collections.nCopies((int) repeats, frame));
        }
        return Optional.of(steps);
    }

    /** The phase that is drawn when one is asked for. */
    public Optional<Phase> shownPhase(Animation animation, String asked) {
        return phase(animation, asked).or(() -> phase(animation, DEFAULT_PHASE));
    }

    /** The row that is drawn when a facing is asked for: its own, or the one that it falls back to. */
    public Optional<Row> shownRow(Phase phase, Facing asked) {
        return engine.fallback(asked).stream()
                .flatMap(facing -> row(phase, facing).stream())
                .filter(row -> !row.getFrames().isEmpty())
                .findFirst();
    }

    /** The frame of a row that has some, at an unsigned time in microseconds. */
    public Frame frameAt(Row row, long micros) {
        long step = step((Phase) row.eContainer());
        List<Frame> steps = steps(row).orElse(row.getFrames());
        return steps.get(step == 0 ? 0 : engine.frameAt(Long.divideUnsigned(micros, step), steps.size()));
    }

    public Optional<Frame> frameAt(Animation animation, String phase, Facing facing, long micros) {
        return shownPhase(animation, phase)
                .flatMap(shown -> shownRow(shown, facing))
                .map(row -> frameAt(row, micros));
    }
}
