package org.inlay.core.exchange;

import java.util.Map;
import java.util.function.Supplier;
import org.inlay.core.Project;
import org.inlay.core.internal.plugins.Extensions;

/** Writes a project in another tool's format. {@code inlay export FORMAT} finds it by its registered format. */
public interface Exporter {
    /**
     * The files to write into the output folder, by relative path. The exporter itself writes nothing.
     *
     * @throws org.inlay.core.problems.Refusal if the project cannot be expressed in the format
     */
    Map<String, byte[]> write(Project project);

    /**
     * Like {@link #write(Project)}, but may leave out files that need no change.
     *
     * @param existing is asked to keep each file that is left out
     */
    default Map<String, byte[]> write(Project project, ExistingFiles existing) {
        return write(project);
    }

    /** The options that a format declares, each with its description. */
    static Map<String, String> options(String format) {
        return Extensions.options("exporters", format);
    }

    /** The exporters that are installed, by format. */
    static Map<String, Supplier<Exporter>> installed() {
        return Extensions.byFormat("exporters", Exporter.class);
    }
}
