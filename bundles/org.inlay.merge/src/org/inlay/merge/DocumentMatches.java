package org.inlay.merge;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.inlay.core.Document;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.versions.Renames;

/**
 * The {@link Renames} between two versions, as documents. Only documents that were changed or renamed are listed.
 *
 * @param later the later document, by the earlier one's reference
 * @param deleted the earlier documents that have become none
 * @param added the later documents that are new
 */
record DocumentMatches(Map<Ref, Document> later, Set<Ref> deleted, List<Document> added) {
    static DocumentMatches between(Project before, Project after) {
        return between(before, after, document -> false);
    }

    /** @param needsProof the earlier documents for which mere likeness is not enough */
    static DocumentMatches between(Project before, Project after, Predicate<Document> needsProof) {
        Renames renames = Renames.between(
                before,
                after,
                MergeFiles.changedPaths(before, after),
                ref -> before.document(ref).filter(needsProof).isPresent());
        Map<Ref, Document> later = new HashMap<>();
        Set<Ref> deleted = new HashSet<>(renames.deleted());
        Set<Ref> added = new LinkedHashSet<>(renames.added());
        renames.matches().forEach((old, now) -> {
            if (old.type().equals(now.type())) {
                later.put(old, after.document(now).orElseThrow());
            } else { // documents of two types cannot be merged, and the rename of this type has not been followed
                deleted.add(old);
                added.add(now);
            }
        });
        return new DocumentMatches(
                later,
                deleted,
                added.stream().flatMap(ref -> after.document(ref).stream()).toList());
    }

    /** Returns the documents that some files belong to. */
    static List<Document> documents(Project project, Collection<String> paths) {
        return paths.stream()
                .flatMap(path -> project.index().inFile(path).stream())
                .map(Entry::ref)
                .distinct()
                .flatMap(ref -> project.document(ref).stream())
                .toList();
    }

    /** Whether two documents name files of the same content. */
    static boolean haveSameFile(Document one, Document other) {
        return fileOf(one).isPresent() && MergeFiles.same(fileOf(one), fileOf(other));
    }

    private static Optional<byte[]> fileOf(Document document) {
        return document.namedFile().flatMap(document.project().folder()::read);
    }
}
