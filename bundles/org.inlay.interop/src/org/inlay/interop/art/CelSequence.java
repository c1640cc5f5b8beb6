package org.inlay.interop.art;

import java.util.List;
import java.util.Optional;
import org.inlay.sprites.model.Facing;

/**
 * Cels that play in a loop.
 *
 * @param name the source's name for the sequence, by which the next import finds it
 * @param subject becomes part of the animation's name; empty if the source has only one subject
 * @param role the proposed role, which the user may override
 * @param mirror the facing that the sequence mirrors, if it has no steps of its own
 */
public record CelSequence(String name, List<Step> steps, String subject, SequenceRole role, Optional<Facing> mirror) {
    /** The frame time for a source that has no timing. */
    public static final long DEFAULT_MICROS = 100_000;

    /** One frame: a cel and how long it shows. */
    public record Step(Cel cel, long micros) {}

    public CelSequence(String name, List<Step> steps, String subject, SequenceRole role) {
        this(name, steps, subject, role, Optional.empty());
    }

    public static List<Step> equalSteps(List<Cel> cels, long micros) {
        return cels.stream().map(cel -> new Step(cel, micros)).toList();
    }
}
