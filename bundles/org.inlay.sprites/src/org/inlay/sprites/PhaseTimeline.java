package org.inlay.sprites;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Row;

/**
 * What a facing shows from the start of a phase, through the phases that follow it. Frames play once, and then others
 * may repeat for ever.
 */
public final class PhaseTimeline {
    /** A frame as it is drawn, and its duration in microseconds. */
    public record ShownFrame(Frame frame, boolean isMirrored, long micros) {}

    /** One pass through the frames of a phase, in steps of equal length. */
    private record Pass(List<Frame> steps, long step, boolean isMirrored) {
        static Pass of(Row row) {
            Row source = Playback.sourceRow(row).orElseThrow();
            return new Pass(
                    Playback.expandToSteps(source).orElseGet(() -> Playback.playingOrder(source)),
                    Playback.stepMicros((Phase) row.eContainer()),
                    source != row);
        }

        long micros() {
            return step < 0 || step > LONGEST_PASS / steps.size() ? LONGEST_PASS : step * steps.size();
        }

        ShownFrame at(int index) {
            return new ShownFrame(steps.get(index), isMirrored, Playback.duration(steps.get(index)));
        }

        Stream<ShownFrame> frames() {
            List<ShownFrame> frames = new ArrayList<>();
            int start = 0;
            for (int end = 1; end <= steps.size(); end++) {
                if (end == steps.size() || steps.get(end) != steps.get(start)) {
                    frames.add(new ShownFrame(steps.get(start), isMirrored, (end - start) * step));
                    start = end;
                }
            }
            return frames.stream();
        }
    }

    /** A time within a pass. */
    private record Moment(Pass pass, long micros) {}

    /** A pass counts as at most this many microseconds, nearly nine years, so that sums do not overflow. */
    private static final long LONGEST_PASS = 1L << 48;

    /** The least time that a replay waits after the frames that play once. */
    private static final long REST_MICROS = 900_000;

    private final SpriteEngine engine;
    private final boolean replays;
    private final List<Pass> once;
    private final List<Pass> repeated;

    /**
     * @param rows the row of each phase in playing order, each with frames or a mirror of one with frames
     * @param loopStart the index of the first row that repeats, or the number of rows if none does
     * @param replays whether the opening starts again every {@link #replayMicros}
     */
    PhaseTimeline(SpriteEngine engine, List<Row> rows, int loopStart, boolean replays) {
        List<Pass> passes = rows.stream().map(Pass::of).toList();
        this.engine = engine;
        this.replays = replays
                && loopStart > 0
                && (passes.size() > 1 || passes.get(0).frames().count() > 1);
        this.once = passes.subList(0, loopStart);
        this.repeated = passes.subList(loopStart, passes.size());
    }

    /** The frames that play once at the start. */
    public List<ShownFrame> opening() {
        return once.stream().flatMap(Pass::frames).toList();
    }

    /** The frames that repeat after the opening. If there are none, the opening's last frame stays. */
    public List<ShownFrame> loop() {
        return repeated.stream().flatMap(Pass::frames).toList();
    }

    /** Returns the opening, followed by the loop once. */
    public Stream<ShownFrame> onePass() {
        return Stream.concat(once.stream(), repeated.stream()).flatMap(Pass::frames);
    }

    /** Returns the frame that shows at an unsigned time in microseconds. */
    public ShownFrame at(long micros) {
        return momentAt(sinceStart(micros))
                .map(moment -> {
                    Pass pass = moment.pass;
                    return pass.at(
                            pass.step == 0
                                    ? 0
                                    : engine.frameAt(Long.divideUnsigned(moment.micros, pass.step), pass.steps.size()));
                })
                .orElseGet(() -> {
                    Pass last = once.get(once.size() - 1);
                    return last.at(last.steps.size() - 1);
                });
    }

    /**
     * Returns the time after {@code micros} at which the frame may next change, or {@code Long.MAX_VALUE} if it never
     * does.
     */
    public long nextChange(long micros) {
        if (!replays) {
            return nextChangeSinceStart(micros);
        }
        long since = sinceStart(micros);
        long wait = Math.min(nextChangeSinceStart(since), replayMicros()) - since;
        return micros < 0 || micros > Long.MAX_VALUE - wait ? Long.MAX_VALUE : micros + wait;
    }

    /**
     * Returns how long a preview runs before it starts again: the opening, then a pause or one pass of the loop,
     * whichever is longer.
     */
    public long replayMicros() {
        return once.stream().mapToLong(Pass::micros).sum()
                + Math.max(
                        REST_MICROS, repeated.stream().mapToLong(Pass::micros).sum());
    }

    private long sinceStart(long micros) {
        return replays ? Long.remainderUnsigned(micros, replayMicros()) : micros;
    }

    private long nextChangeSinceStart(long micros) {
        return momentAt(micros)
                .filter(moment -> !isFinal(moment)
                        && moment.pass.step > 0
                        && micros >= 0
                        && micros < Long.MAX_VALUE - moment.pass.step)
                .map(moment -> micros - moment.micros % moment.pass.step + moment.pass.step)
                .orElse(Long.MAX_VALUE);
    }

    private boolean isFinal(Moment moment) {
        List<Frame> steps = moment.pass.steps;
        Frame last = steps.get(steps.size() - 1);
        return repeated.isEmpty()
                ? moment.pass == once.get(once.size() - 1)
                        && steps.get((int) Long.divideUnsigned(moment.micros, moment.pass.step)) == last
                : repeated.size() == 1
                        && moment.pass == repeated.get(0)
                        && steps.get(0) == last
                        && steps.stream().allMatch(frame -> frame == last);
    }

    /** Empty once the last frame stays. */
    private Optional<Moment> momentAt(long micros) {
        long left = micros;
        for (Pass pass : once) {
            if (Long.compareUnsigned(left, pass.micros()) < 0) {
                return Optional.of(new Moment(pass, left));
            }
            left -= pass.micros();
        }
        if (repeated.size() > 1) {
            left = Long.remainderUnsigned(
                    left, Math.max(1, repeated.stream().mapToLong(Pass::micros).sum()));
            for (Pass pass : repeated) {
                if (left < pass.micros()) {
                    return Optional.of(new Moment(pass, left));
                }
                left -= pass.micros();
            }
        }
        return repeated.isEmpty() ? Optional.empty() : Optional.of(new Moment(repeated.get(0), left));
    }
}
