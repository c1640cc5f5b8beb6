package org.inlay.sprites.ui.animation;

import java.util.List;
import java.util.OptionalLong;
import org.inlay.sprites.Playback;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Row;
import org.inlay.sprites.model.Strip;
import org.inlay.ui.widgets.AnimationClock;

/** The time that an animation editor shows: the shared clock's while it plays, and its own while it is paused. */
final class Playhead {
    private OptionalLong pausedAt = OptionalLong.empty();

    long micros() {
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

    /** Pauses at a row's next frame or, with -1, its previous one. */
    void step(Playback playback, Row row, int direction) {
        List<Frame> frames = row.getFrames();
        pauseAt(frames.get(Math.floorMod(frames.indexOf(playback.frameAt(row, micros())) + direction, frames.size())));
    }
}
