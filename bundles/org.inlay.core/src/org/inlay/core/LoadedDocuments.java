package org.inlay.core;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.inlay.core.files.FileChange;
import org.inlay.core.internal.FileIndex;
import org.inlay.core.internal.Summary;
import org.inlay.core.internal.model.Source;

/** The documents of a project that are in memory. Threads may load them at once. */
final class LoadedDocuments {
    private static final int MANY = 2000;

    private final Project project;
    private final Map<String, Document> byPath = new ConcurrentHashMap<>();

    LoadedDocuments(Project project) {
        this.project = project;
    }

    boolean has(String path) {
        return byPath.containsKey(path);
    }

    Document get(Summary summary) {
        Document known = byPath.get(summary.path());
        return known != null ? known : byPath.computeIfAbsent(summary.path(), path -> read(summary));
    }

    /** See {@link Project#restore}. */
    Optional<Document> restore(List<FileChange> unsaved) {
        return unsaved.stream()
                .findFirst()
                .flatMap(change -> project.index().inFile(change.path()))
                .flatMap(entry -> project.document(entry.ref()))
                .map(saved -> saved.with(unsaved))
                .filter(Document::isReadable)
                .map(this::replace);
    }

    /** Those of some documents that an index knows otherwise give way, unless they have unsaved changes. */
    void follow(FileIndex index, Set<Ref> documents) {
        matching(open -> documents.contains(open.ref())
                        && !open.isModified()
                        && index.summary(open.path())
                                .filter(summary ->
                                        summary.checksum() == open.source().checksum())
                                .isEmpty())
                .forEach(this::drop);
    }

    /** Puts a document in the place of the one that is loaded from its file. */
    private Document replace(Document document) {
        byPath.put(document.path(), document).unload();
        return document;
    }

    void drop(Document document) {
        if (byPath.remove(document.path(), document)) {
            document.unload();
        }
    }

    /** What is loaded gives way to what was read, unless it has unsaved changes. */
    void take(Rereading found) {
        Document open = byPath.get(found.path());
        if (open != null && !open.isModified() && !open.source().sameAs(found.source())) {
            drop(open);
        }
        found.document().ifPresent(fresh -> byPath.putIfAbsent(found.path(), fresh));
    }

    List<Document> matching(Predicate<Document> test) {
        return byPath.values().stream().filter(test).toList();
    }

    /** Lets go of all if they are many, and says whether it did. */
    boolean release() {
        boolean areMany = byPath.size() > MANY;
        if (areMany) {
            byPath.clear();
        }
        return areMany;
    }

    private Document read(Summary summary) {
        ResourceType type = project.types().get(summary.ref().type());
        return new Document(project, type, summary.path(), Source.read(project.folder(), type, summary.path()));
    }
}
