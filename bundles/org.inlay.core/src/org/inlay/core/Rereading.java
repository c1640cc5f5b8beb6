package org.inlay.core;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.runtime.OperationCanceledException;
import org.inlay.core.internal.FileIndex;
import org.inlay.core.internal.Summary;
import org.inlay.core.internal.model.Source;
import org.inlay.core.problems.Refusal;

/** A document's files that are no longer those of its summary. If they have gone, there is no document and no summary. */
record Rereading(Ref ref, String path, Source source, Optional<Document> document, Optional<Summary> summary) {
    /**
     * For those of the paths that have changed. Neither the project nor its index is touched.
     *
     * @param unfinished told if it fails or is cancelled, so that the next look at every file can make up for it
     */
    static List<Rereading> of(Project project, FileIndex index, Map<String, ResourceType> paths, Runnable unfinished) {
        try {
            return Workers.atOnce(
                            project,
                            "Reading documents",
                            List.copyOf(paths.entrySet()),
                            file -> of(project, file.getValue(), file.getKey(), index.summary(file.getKey())))
                    .stream()
                    .flatMap(Optional::stream)
                    .toList();
        } catch (Refusal | OperationCanceledException e) {
            unfinished.run();
            throw e;
        }
    }

    private static Optional<Rereading> of(Project project, ResourceType type, String path, Optional<Summary> known) {
        Source source = Source.read(project.folder(), type, path);
        Optional<Source> present = Optional.of(source).filter(Source::exists);
        if (present.map(Source::checksum).equals(known.map(Summary::checksum))) {
            return Optional.empty();
        }
        Optional<Document> fresh = present.map(files -> new Document(project, type, path, files));
        return Optional.of(new Rereading(
                new Ref(type.name(), Names.stem(path)), path, source, fresh, fresh.map(Document::summary)));
    }
}
