package org.inlay.interop;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.exchange.Importer;
import org.inlay.core.exchange.Report;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.imports.Origins;

/** {@code inlay import}, for each {@link ArtFormat}. */
public abstract sealed class ArtImporter implements Importer, Origins.RevisedImporter {
    private final ArtFormat format;

    /** {@code import aseprite}. */
    public static final class Aseprite extends ArtImporter {
        public Aseprite() {
            super(ArtFormat.ASEPRITE);
        }
    }

    /** {@code import tiled}. */
    public static final class Tiled extends ArtImporter {
        public Tiled() {
            super(ArtFormat.TILED);
        }
    }

    /** {@code import ldtk}. */
    public static final class Ldtk extends ArtImporter {
        public Ldtk() {
            super(ArtFormat.LDTK);
        }
    }

    /** {@code import texturepacker}. */
    public static final class TexturePacker extends ArtImporter {
        public TexturePacker() {
            super(ArtFormat.TEXTUREPACKER);
        }
    }

    /** {@code import character}. */
    public static final class Characters extends ArtImporter {
        public Characters() {
            super(ArtFormat.CHARACTER);
        }
    }

    /** {@code import images}. */
    public static final class Images extends ArtImporter {
        public Images() {
            super(ArtFormat.IMAGES);
        }
    }

    private ArtImporter(ArtFormat format) {
        this.format = format;
    }

    @Override
    public void read(Path source, Optional<String> name, Map<String, String> options, Draft draft) {
        Report report = draft.report();
        PendingImport.read(draft.project(), format, source, name, options, report)
                .applyTo(draft, name, options);
    }

    @Override
    public boolean wasImportedDifferently(Project project, Path source, String name) {
        try {
            return PendingImport.read(project, format, source, Optional.of(name), Map.of(), new Report())
                    .readsDifferentlyNow(project, name);
        } catch (Refusal nowRefused) {
            return true;
        }
    }
}
