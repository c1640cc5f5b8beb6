package org.inlay.core;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.inlay.core.files.FileChange;
import org.inlay.core.internal.index.DocumentSummary;
import org.inlay.core.internal.model.DocumentBytes;

/**
 * The documents of a project that are in memory, including the IDE's unsaved ones. Several threads may load documents
 * at once.
 */
public final class LoadedDocuments {
    private final Project project;
    private final Map<String, Document> byPath = new ConcurrentHashMap<>();

    LoadedDocuments(Project project) {
        this.project = project;
    }

    /** The documents that have unsaved changes. */
    public List<Document> modified() {
        return byPath.values().stream().filter(Document::isModified).toList();
    }

    /** Unloads a document and discards its unsaved changes. References to it then resolve to a fresh copy from disk. */
    public void revert(Document document) {
        if (byPath.remove(document.path(), document)) {
            document.unload();
        }
    }

    /**
     * Restores unsaved changes that {@link Document#changes()} returned earlier. They stay relative to the files as
     * they were then, so that saving detects any later change on disk.
     *
     * @return empty if the changes do not belong to a readable document
     */
    public Optional<Document> restore(List<FileChange> unsaved) {
        Optional<Document> restored = unsaved.stream()
                .findFirst()
                .flatMap(change -> project.index().inFile(change.path()))
                .flatMap(entry -> project.document(entry.ref()))
                .map(saved -> saved.withUnsavedChanges(unsaved))
                .filter(Document::isReadable);
        restored.ifPresent(document -> byPath.put(document.path(), document).unload());
        return restored;
    }

    Document get(DocumentSummary summary) {
        Document known = byPath.get(summary.path());
        return known != null ? known : byPath.computeIfAbsent(summary.path(), path -> read(summary));
    }

    /** Unloads the documents that pass a test, unless they have unsaved changes. */
    void unload(Predicate<Document> test) {
        byPath.values().stream()
                .filter(document -> !document.isModified() && test.test(document))
                .toList()
                .forEach(this::revert);
    }

    int size() {
        return byPath.size();
    }

    void clear() {
        byPath.clear();
    }

    private Document read(DocumentSummary summary) {
        ResourceType type = project.types().get(summary.ref().type());
        Snapshot.ParsedDocument parsed = project.snapshot().parsed.remove(summary.path());
        return parsed != null
                ? new Document(project, type, summary.path(), parsed.source(), parsed.reading())
                : new Document(
                        project, type, summary.path(), DocumentBytes.read(project.folder(), type, summary.path()));
    }
}
