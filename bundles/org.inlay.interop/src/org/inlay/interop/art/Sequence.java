package org.inlay.interop.art;

import java.util.List;
import java.util.Optional;
import org.inlay.sprites.model.Facing;

/**
 * Cels that play in a loop.
 *
 * @param name what the source calls it, and by which the next import finds it
 * @param subject goes into the name of its animation; empty for the source's only one
 * @param role as proposed
 * @param mirror the facing that it shows mirrored, in place of steps
 */
public record Sequence(String name, List<Step> steps, String subject, Role role, Optional<Facing> mirror) {
    /** For the frames of a source that has no timing. */
    public static final long USUAL_MICROS = 100_000;

    /** One showing of a cel. */
    public record Step(Cel cel, long micros) {}

    public Sequence(String name, List<Step> steps, String subject, Role role) {
        this(name, steps, subject, role, Optional.empty());
    }

    public static List<Step> evenly(List<Cel> cels, long micros) {
        return cels.stream().map(cel -> new Step(cel, micros)).toList();
    }
}
