package org.inlay.interop.art;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.inlay.core.Project;
import org.inlay.core.problems.Refusal;
import org.inlay.interop.files.ImportSource;

/**
 * Reads one format. One instance serves all files of an import, so that it can share a file that several of them refer
 * to.
 */
public interface ArtReader {
    /**
     * @param options the given options, overriding those of the source's last import
     * @param importedSequences gives the names of the sequences that the project has already imported from a file
     */
    record Request(
            Project project,
            ImportSource source,
            Map<String, String> options,
            Function<Path, Set<String>> importedSequences) {}

    /**
     * Reads a source and returns a supplier of its artworks, which are complete only once all sources are read. An
     * artwork comes after those that it refers to.
     *
     * @throws Refusal naming the file at fault
     */
    Supplier<List<Artwork>> read(Request request);
}
