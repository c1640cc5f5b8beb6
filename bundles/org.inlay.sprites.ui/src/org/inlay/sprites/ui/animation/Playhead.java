package org.inlay.sprites.ui.animation;

import java.util.OptionalLong;
import org.inlay.sprites.PhaseTimeline;
import org.inlay.sprites.Playback;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.PlayMode;
import org.inlay.sprites.model.Strip;
import org.inlay.ui.widgets.AnimationClock;

/** The time that an animation editor shows: the shared clock's while it plays, and its own while it is paused. */
final class Playhead {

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
                phase.getRows().stream()
                        .flatMap(row -> playback.timeline(phase, row.getFacing()).stream())
                        .mapToLong(PhaseTimeline::replayMicros)
                        .max()
                        .orElse(1));
    }
}
