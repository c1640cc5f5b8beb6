package org.inlay.core.exchange;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.inlay.core.Project;
import org.inlay.core.internal.Extensions;

/** Writes a project in another tool's format. {@code inlay export FORMAT} finds it by its registered format. */
public interface Exporter {
    /**
     * The files to write into the output folder, by relative path. The exporter itself writes nothing.
     *
     * @throws org.inlay.core.problems.Refusal if the project cannot be expressed in the format
     */
    Map<String, byte[]> write(Project project);

    /** The same for a format that declares options, with those that were given, by name. */
    default Map<String, byte[]> write(Project project, @SuppressWarnings("unused") Map<String, String> options) {
        return write(project);
    }

    /** The same for an exporter that lists what it leaves out. */
    default Map<String, byte[]> write(
            Project project, Map<String, String> options, @SuppressWarnings("unused") Report report) {
        return write(project, options);
    }

    /** The options that a format declares, each with its description. */
    static Map<String, String> options(String format) {
        return Extensions.options("exporters", format);
    }

    /**
     * Tells apart the exports of this format that may share a folder. An export deletes the files that an earlier one of
     * the same variant wrote, if it does not write them again. By default, other options make another variant.
     */
    default String variant(Map<String, String> options) {
        return options.isEmpty() ? "" : new TreeMap<>(options).toString();
    }

    /** The exporters that are installed, by format. */
    static Map<String, Supplier<Exporter>> installed() {
        return Extensions.byFormat("exporters", Exporter.class);
    }
}
