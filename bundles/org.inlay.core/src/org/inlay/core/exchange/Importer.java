package org.inlay.core.exchange;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.inlay.core.Draft;
import org.inlay.core.internal.plugins.Extensions;

/** Makes resources from another tool's files. {@code inlay import FORMAT} finds it by its registered format. */
public interface Importer {
    /**
     * Adds the source's content to the draft. Skipped content goes into the draft's {@link Draft#report() report}.
     *
     * @param source a file or a folder
     * @param name the name of the result, or empty to name it after the source
     * @param options the declared options of the format that the user gave, by name
     * @throws org.inlay.core.problems.Refusal if the source cannot be read or an option is wrong
     */
    void read(Path source, Optional<String> name, Map<String, String> options, Draft draft);

    /** The importers that are installed, by format. */
    static Map<String, Supplier<Importer>> installed() {
        return Extensions.byFormat("importers", Importer.class);
    }

    /** The options that a format declares, each with its description. */
    static Map<String, String> options(String format) {
        return Extensions.options("importers", format);
    }
}
