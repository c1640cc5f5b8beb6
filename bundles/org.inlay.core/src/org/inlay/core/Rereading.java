package org.inlay.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.impl.EPackageImpl;
import org.inlay.core.internal.FileIndex;
import org.inlay.core.internal.Summary;
import org.inlay.core.internal.model.Source;

/** A document's files that are no longer those of its summary. If they have gone, there is no document and no summary. */
record Rereading(Ref ref, String path, Source source, Optional<Document> document, Optional<Summary> summary) {
    /** Fewer than this are not worth waking other threads for. */
    private static final int MANY = 64;

    /** For those of the paths that have changed. Neither the project nor its index is touched. */
    static List<Rereading> of(Project project, FileIndex index, Map<String, ResourceType> paths) {
        // EMF completes a metamodel that has no generated code only as it is used, which two threads must not do at
        // once.
        boolean isShared = paths.size() > MANY
                && project.types().metamodels().stream().noneMatch(model -> model.getClass() == EPackageImpl.class);
        List<String> all = List.copyOf(paths.keySet());
        List<Optional<Rereading>> found = new ArrayList<>(Collections.nCopies(all.size(), Optional.empty()));
        // Each worker takes the next path, since documents of one size lie together.
        AtomicInteger next = new AtomicInteger();
        IntStream.range(0, isShared ? Runtime.getRuntime().availableProcessors() : 1)
                .parallel()
                .forEach(worker -> {
                    for (int i = next.getAndIncrement(); i < all.size(); i = next.getAndIncrement()) {
                        found.set(i, of(project, paths.get(all.get(i)), all.get(i), index.summary(all.get(i))));
                    }
                });
        return found.stream().flatMap(Optional::stream).toList();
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
