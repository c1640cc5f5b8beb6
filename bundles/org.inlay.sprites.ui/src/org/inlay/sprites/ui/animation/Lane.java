package org.inlay.sprites.ui.animation;

import java.util.List;
import java.util.Optional;
import org.inlay.sprites.Playback;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Row;

/** One facing of a phase, whether or not the phase has a row for it. */
public record Lane(Phase phase, Facing facing) {
    /** Clockwise from South, as in the engine's own editor. */
    static final List<Facing> ORDER = List.of(
            Facing.SOUTH,
            Facing.SOUTHWEST,
            Facing.WEST,
            Facing.NORTHWEST,
            Facing.NORTH,
            Facing.NORTHEAST,
            Facing.EAST,
            Facing.SOUTHEAST);

    /** The lane that holds a frame, if one does. */
    static Optional<Lane> of(Frame frame) {
        return frame.eContainer() instanceof Row row && row.eContainer() instanceof Phase phase
                ? Optional.of(new Lane(phase, row.getFacing()))
                : Optional.empty();
    }

    List<Frame> frames() {
        return Playback.frames(phase, facing);
    }

    int position() {
        return ORDER.indexOf(facing);
    }
}
