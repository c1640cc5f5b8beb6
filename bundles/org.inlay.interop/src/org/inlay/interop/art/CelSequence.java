package org.inlay.interop.art;

import java.util.List;
import java.util.Optional;
import org.inlay.sprites.FrameMarkers;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.PlayMode;

/**
 * Cels that play one after another.
 *
 * @param name the source's name for the sequence, by which the next import finds it
 * @param subject becomes part of the animation's name; empty if the source has only one subject
 * @param role the proposed role, which the user may override
 * @param mirror the facing that the sequence mirrors, if it has no steps of its own
 */
public record CelSequence(
        String name, List<Step> steps, String subject, SequenceRole role, Optional<Facing> mirror, PlayMode mode) {
    /** The frame time for a source that has no timing. */
    public static final long DEFAULT_MICROS = 100_000;

    /** The longest duration that a source may give a frame, in milliseconds. */
    public static final int MAX_FRAME_MILLIS = 3_600_000;

    /** The most frames that a sequence may play, including its repeats. */
    public static final int MAX_STEPS = 10_000;

    /** One frame: a cel, how long it shows, and its markers from the cel's top left. */
    public record Step(Cel cel, long micros, FrameMarkers markers) {
        public Step(Cel cel, long micros) {
            this(cel, micros, FrameMarkers.NONE);
        }
    }

    public CelSequence(String name, List<Step> steps, String subject, SequenceRole role, Optional<Facing> mirror) {
        this(name, steps, subject, role, mirror, PlayMode.LOOP);
    }

    public CelSequence(String name, List<Step> steps, String subject, SequenceRole role) {
        this(name, steps, subject, role, Optional.empty());
    }

    public CelSequence withMode(PlayMode newMode) {
        return new CelSequence(name, steps, subject, role, mirror, newMode);
    }

    public static List<Step> equalSteps(List<Cel> cels, long micros) {
        return cels.stream().map(cel -> new Step(cel, micros)).toList();
    }
}
