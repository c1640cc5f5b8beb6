package org.inlay.interop.art;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.inlay.core.Project;
import org.inlay.core.problems.Refusal;
import org.inlay.interop.files.Source;

/** Reads one format. One instance serves all the files of an import, so that it can share what several of them name. */
public interface Reader {
    /**
     * @param options those that were given, over those of the last import of the same source
     * @param earlier the names of the sequences that the project has from a file
     */
    record Request(Project project, Source source, Map<String, String> options, Function<Path, Set<String>> earlier) {}

    /**
     * Reads a source, and gives its artworks, which are complete once all sources are read. What one refers to comes before it.
     *
     * @throws Refusal that names the file at fault
     */
    Supplier<List<Artwork>> read(Request request);
}
