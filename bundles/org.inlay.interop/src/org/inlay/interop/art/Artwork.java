package org.inlay.interop.art;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.inlay.core.Ref;
import org.inlay.interop.files.ImportSource;

/**
 * Everything read from one source.
 *
 * @param homeSheet the project's sheet whose image is the source itself, if there is one; the cels then have their
 *     cells on that sheet
 */
public record Artwork(
        ImportSource source,
        Set<Trait> traits,
        List<Cel> cels,
        List<CelSequence> sequences,
        List<ImportedTerrain> terrains,
        List<ImportedMap> maps,
        CelDetails details,
        Optional<Ref> homeSheet) {
    /** Properties of a source that affect how it is merged into the project. */
    public enum Trait {
        /**
         * The source gives frame times. Without this trait the times are a first guess, and the user's own are kept.
         */
        TIMED,
        /** The cels' keys are names that an artist gave, not positions that can shift. */
        NAMED,
        /**
         * The source has frames or times that an import in project format 1 did not read: repeats, frame numbers in
         * names, or an atlas's durations.
         */
        REVISED
    }

    public Artwork(ImportSource source, Set<Trait> traits, List<Cel> cels, List<CelSequence> sequences) {
        this(source, traits, cels, sequences, List.of(), List.of(), new CelDetails(), Optional.empty());
    }
}
