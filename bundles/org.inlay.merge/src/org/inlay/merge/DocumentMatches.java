package org.inlay.merge;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.Document;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usage;
import org.inlay.core.internal.ids.IdLog;

/**
 * Which document each has become from one version of a project to another. Only documents whose files differ are
 * listed.
 *
 * @param later the later document, by the earlier one's reference
 * @param deleted the earlier documents that have become none
 * @param added the later documents that are new
 */
record DocumentMatches(Map<Ref, Document> later, Set<Ref> deleted, List<Document> added) {
    private static final double SAME_NAME = 1;
    private static final double SAME_ID = 0.95;
    private static final double SAME_USERS = 0.4;
    private static final double SAME_FILE = 0.6;

    /** The likeness from which a document that has no id counts as renamed, if nothing else speaks for it. */
    private static final double ENOUGH = 0.6;

    private record Candidate(Document before, Document after, double score) {}

    static DocumentMatches between(Project before, Project after) {
        return between(before, after, document -> false);
    }

    /**
     * @param needsProof the earlier documents for which mere likeness is not enough. A deletion beside a similar new
     *     document looks just like a rename with an edit.
     */
    static DocumentMatches between(Project before, Project after, Predicate<Document> needsProof) {
        Set<String> paths = MergeFiles.changedPaths(before, after);
        List<Document> earlier = documents(before, paths);
        List<Document> added = new ArrayList<>(documents(after, paths));
        Map<Ref, Document> later = new HashMap<>();
        Map<Ref, Document> byName = added.stream().collect(Collectors.toMap(Document::ref, document -> document));
        for (Document old : earlier) {
            Document now = byName.get(old.ref());
            if (now != null && idOf(old).equals(idOf(now))) {
                later.put(old.ref(), now);
            }
        }
        added.removeAll(new HashSet<>(later.values()));
        Map<Document, List<String>> values = new HashMap<>();
        List<Candidate> candidates = earlier.stream()
                .filter(old -> !later.containsKey(old.ref()))
                .flatMap(old -> added.stream()
                        .filter(now -> now.type().equals(old.type()))
                        .map(now -> new Candidate(old, now, score(old, now, values))))
                .filter(candidate -> candidate.score() >= ENOUGH)
                .filter(candidate -> !needsProof.test(candidate.before())
                        || evidence(candidate.before(), candidate.after()) > 0
                        || values.get(candidate.before()).equals(values.get(candidate.after())))
                .sorted(Comparator.comparingDouble(Candidate::score).reversed())
                .toList();
        for (Candidate candidate : candidates) {
            if (!later.containsKey(candidate.before().ref()) && added.remove(candidate.after())) {
                later.put(candidate.before().ref(), candidate.after());
            }
        }
        Set<Ref> deleted = earlier.stream()
                .map(Document::ref)
                .filter(ref -> !later.containsKey(ref))
                .collect(Collectors.toSet());
        return new DocumentMatches(later, deleted, added);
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

    /** Ids alone do not decide, since a compaction or the mending of a clash hands them on to other documents. */
    private static double score(Document old, Document now, Map<Document, List<String>> values) {
        boolean haveIds = idOf(old).isPresent() && idOf(now).isPresent();
        if (haveIds && !idOf(old).equals(idOf(now)) && !haveSameName(old, now)) {
            return 0;
        }
        Function<Document, List<String>> valuesOf = document -> Likeness.values(document.root());
        return Likeness.of(values.computeIfAbsent(old, valuesOf), values.computeIfAbsent(now, valuesOf))
                + evidence(old, now);
    }

    /** Scores what speaks for two documents being one, apart from their values. */
    private static double evidence(Document old, Document now) {
        boolean hasSameId = idOf(old).isPresent() && idOf(old).equals(idOf(now));
        return (haveSameName(old, now) ? SAME_NAME : 0)
                + (hasSameId && isStable(old, now) ? SAME_ID : 0)
                + (Collections.disjoint(usersOf(old), usersOf(now)) ? 0 : SAME_USERS)
                + (haveSameFile(old, now) ? SAME_FILE : 0);
    }

    private static boolean haveSameName(Document one, Document other) {
        return one.ref().key().equals(other.ref().key());
    }

    /** Whether two documents name files of the same content. */
    static boolean haveSameFile(Document one, Document other) {
        return fileOf(one).isPresent() && MergeFiles.same(fileOf(one), fileOf(other));
    }

    /** Whether no ids were renumbered on purpose between the two versions. */
    private static boolean isStable(Document old, Document now) {
        return Stream.of(old, now)
                        .map(document -> MergeFiles.text(
                                        document.project().folder().read(IdLog.FILE))
                                .lines()
                                .filter(line -> line.startsWith("# Renumbering"))
                                .count())
                        .distinct()
                        .count()
                == 1;
    }

    private static Optional<Object> idOf(Document document) {
        return document.project().index().entriesIn(document.ref()).stream()
                .flatMap(entry -> entry.id().stream().boxed())
                .min(Comparator.naturalOrder())
                .map(Object.class::cast);
    }

    private static Optional<byte[]> fileOf(Document document) {
        return DocumentNames.namedFile(document).flatMap(document.project().folder()::read);
    }

    private static Set<Ref> usersOf(Document document) {
        return document.project().index().usagesOf(document.ref()).stream()
                .map(Usage::user)
                .collect(Collectors.toSet());
    }
}
