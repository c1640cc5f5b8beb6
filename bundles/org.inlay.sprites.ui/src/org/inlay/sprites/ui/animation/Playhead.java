package org.inlay.sprites.ui.animation;

import java.util.OptionalLong;
import org.inlay.sprites.Playback;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.PlayMode;
import org.inlay.sprites.model.Strip;
import org.inlay.ui.widgets.AnimationClock;

/** The time that an animation editor shows: the shared clock's while it plays, and its own while it is paused. */
final class Playhead {
    /** How long a preview waits after a phase that plays once, before it starts again. */
    private static final long REST_MICROS = 900_000;

    private OptionalLong pausedAt = OptionalLong.empty();

    private long micros() {
        return pausedAt.orElseGet(AnimationClock::micros);
    }

    boolean isPlaying() {
        return pausedAt.isEmpty();
    }

    void setPlaying(boolean playing) {
        pausedAt = playing ? OptionalLong.empty() : OptionalLong.of(micros());
    }

    /** Pauses at the start of a frame. */
    void pauseAt(Frame frame) {
        pausedAt = OptionalLong.of(((Strip) frame.eContainer())
                .getFrames().stream()
                        .takeWhile(earlier -> earlier != frame)
                        .mapToLong(Playback::duration)
                        .sum());
    }

    /** Returns the time since a phase began. All facings of one that plays once start again together. */
    long microsIn(Playback playback, Phase phase) {
        if (phase.getMode() != PlayMode.ONCE || playback.ignoresOnce(phase)) {
            return micros();
        }
        return Long.remainderUnsigned(
                micros(),
                Math.max(
                        1,
                        REST_MICROS
                                + phase.getRows().stream()
                                        .mapToLong(row -> row.getFrames().stream()
                                                .mapToLong(Playback::duration)
                                                .sum())
                                        .max()
                                        .orElse(0)));
    }
}
