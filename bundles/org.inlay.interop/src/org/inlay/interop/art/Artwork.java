package org.inlay.interop.art;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.inlay.core.Ref;
import org.inlay.interop.files.Source;

/**
 * All that one source holds.
 *
 * @param home the sheet of the project whose image the source is, and on which the cels have their places
 */
public record Artwork(
        Source source,
        Set<Trait> traits,
        List<Cel> cels,
        List<Sequence> sequences,
        List<Terrain> terrains,
        Optional<Floor> floor,
        Optional<Ref> home) {
    /** What a source knows better than the project does. */
    public enum Trait {
        /** How long frames show. Otherwise the times are a first guess, and a user's own are kept. */
        TIMED,
        /** Which cel is which: its keys are names that an artist gave, not positions that shift. */
        NAMED,
        /** Frames or times that an import in format 1 did not read: repeats, frame numbers in names, an atlas's durations. */
        REVISED
    }

    public Artwork(Source source, Set<Trait> traits, List<Cel> cels, List<Sequence> sequences) {
        this(source, traits, cels, sequences, List.of(), Optional.empty(), Optional.empty());
    }
}
