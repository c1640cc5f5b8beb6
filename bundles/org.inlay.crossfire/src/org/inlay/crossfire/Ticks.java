package org.inlay.crossfire;

import java.util.Optional;
import org.inlay.crossfire.tree.ArchObject;
import org.inlay.sprites.values.Micros;

/** Converts between frame times and the ticks of the Crossfire server. */
public final class Ticks {
    private static final int MILLIS = 120;
    private static final int MOST = 30_000;

    private Ticks() {}

    /**
     * Returns an object's frame time: {@code anim_speed} ticks or, without that key, the time of one move. It is at
     * least one tick.
     */
    public static Optional<Micros> frameTimeOf(ArchObject object) {
        return object.number("anim_speed")
                .filter(ticks -> ticks > 0)
                .or(() -> object.number("speed").filter(speed -> speed != 0).map(speed -> 1 / Math.abs(speed)))
                .map(ticks -> Micros.ofMillis(Math.round(Math.max(1, Math.min(MOST, ticks)) * MILLIS)));
    }

    /** Returns the nearest number of ticks, and at least 1. */
    public static long in(long micros) {
        return Math.max(1, Math.round(micros / (MILLIS * 1000.0)));
    }
}
