package org.inlay.crossfire;

import java.util.Optional;
import org.inlay.crossfire.tree.ArchObject;
import org.inlay.sprites.values.Micros;

/** The server's clock. */
public final class Ticks {
    private static final int MILLIS = 120;
    private static final int MOST = 30_000;

    private Ticks() {}

    /** A frame lasts {@code anim_speed} ticks or, without that, one move. None is shorter than a tick. */
    public static Optional<Micros> frameTimeOf(ArchObject object) {
        return object.number("anim_speed")
                .filter(ticks -> ticks > 0)
                .or(() -> object.number("speed").filter(speed -> speed != 0).map(speed -> 1 / Math.abs(speed)))
                .map(ticks -> Micros.ofMillis(Math.round(Math.max(1, Math.min(MOST, ticks)) * MILLIS)));
    }

    /** The nearest number, from 1. */
    public static long in(long micros) {
        return Math.max(1, Math.round(micros / (MILLIS * 1000.0)));
    }
}
