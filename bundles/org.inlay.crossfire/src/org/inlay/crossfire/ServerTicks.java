package org.inlay.crossfire;

import java.util.Optional;
import org.inlay.crossfire.tree.ArchObject;
import org.inlay.sprites.values.Micros;

/** Converts between frame times and the ticks of the Crossfire server. */
public final class ServerTicks {
    private static final int MILLIS_PER_TICK = 120;
    private static final int MAX_TICKS = 30_000;

    private ServerTicks() {}

    /**
     * Returns an object's frame time: {@code anim_speed} ticks or, without that key, the time of one move. It is at
     * least one tick.
     */
    public static Optional<Micros> frameTimeOf(ArchObject object) {
        return object.number("anim_speed")
                .filter(ticks -> ticks > 0)
                .or(() -> object.number("speed").filter(speed -> speed != 0).map(speed -> 1 / Math.abs(speed)))
                .map(ticks -> Micros.ofMillis(Math.round(Math.max(1, Math.min(MAX_TICKS, ticks)) * MILLIS_PER_TICK)));
    }

    /** Returns the nearest number of ticks, and at least 1. */
    public static long fromMicros(long micros) {
        return Math.max(1, Math.round(micros / (MILLIS_PER_TICK * 1000.0)));
    }
}
