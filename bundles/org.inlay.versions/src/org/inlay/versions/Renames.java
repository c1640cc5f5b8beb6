package org.inlay.versions;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;

/**
 * Which document each has become from one version of a project to another. The {@link RecordedRenames records} of
 * Inlay's own renames decide first. A document that then still has its name and its engine id is the same one. The
 * rest, which may have been renamed by hand, are matched by {@link RenameEvidence}.
 */
public final class Renames {
    /** The score from which two documents count as one. A document with no id can reach it by likeness alone. */
    private static final double ENOUGH = 0.6;
    /** With more pairs than this, only documents with the same name, id or values are scored. */
    private static final long MAX_PAIRS = 250_000;

    private record Candidate(Ref from, Ref to, double score) {}

    private final Project before;
    private final Project after;
    private final RecordedRenames records;
    private final Set<Ref> deleted = new LinkedHashSet<>();
    private final Set<Ref> added = new LinkedHashSet<>();
    private final Map<Ref, Ref> later = new HashMap<>();
    private final Map<Ref, Ref> earlier = new HashMap<>();
    private RenameEvidence evidence;

    private Renames(Project before, Project after, Set<String> paths) {
        this.before = before;
        this.after = after;
        records = new RecordedRenames(before, after, paths);
        Stream.of(documentsIn(before, paths), documentsIn(after, paths), records.names())
                .flatMap(refs -> refs)
                .sorted(Comparator.comparing(Ref::toString))
                .forEach(ref -> {
                    find(before, ref).ifPresent(deleted::add);
                    find(after, ref).ifPresent(added::add);
                });
    }

    public static Renames between(Project before, Project after) {
        return between(before, after, after.snapshot().since(before.snapshot()).paths(), document -> false);
    }

    /**
     * @param paths the files that may differ between the versions
     * @param needsProof the earlier documents for which mere likeness is not enough. A deletion beside a similar new
     *     document looks just like a rename by hand with an edit.
     */
    public static Renames between(Project before, Project after, Set<String> paths, Predicate<Ref> needsProof) {
        Renames renames = new Renames(before, after, paths);
        renames.matchRecorded();
        renames.matchByName();
        renames.matchByEvidence(needsProof);
        return renames;
    }

    /** Returns the later reference of a document, which is the same one unless it was renamed. */
    public Ref later(Ref document) {
        return later.getOrDefault(document, document);
    }

    /** Returns the earlier reference of a document, which is the same one unless it was renamed. */
    public Ref earlier(Ref document) {
        return earlier.getOrDefault(document, document);
    }

    /** The later reference of each document that was changed or renamed, by its earlier one. */
    public Map<Ref, Ref> matches() {
        return Collections.unmodifiableMap(later);
    }

    /** The earlier documents that have become none. Another document may have the name of one now. */
    public Set<Ref> deleted() {
        return Collections.unmodifiableSet(deleted);
    }

    /** The later documents that are new. Another document may have had the name of one. */
    public Set<Ref> added() {
        return Collections.unmodifiableSet(added);
    }

    private void matchRecorded() {
        Map<Ref, List<Ref>> claims = new LinkedHashMap<>();
        for (Ref old : deleted) {
            records.namesOf(old).stream()
                    .filter(name -> !name.equals(old.key()))
                    .flatMap(name -> find(after, name).stream())
                    .forEach(now -> claims.computeIfAbsent(now, first -> new ArrayList<>())
                            .add(old));
        }
        // Only merged branches leave records that contradict each other.
        Map<Ref, Long> counts = claims.values().stream()
                .flatMap(List::stream)
                .collect(Collectors.groupingBy(old -> old, Collectors.counting()));
        matchBest(claims.entrySet().stream()
                .flatMap(claim -> claim.getValue().stream()
                        .map(old -> new Candidate(
                                old,
                                claim.getKey(),
                                claim.getValue().size() == 1 && counts.get(old) == 1
                                        ? 0
                                        : evidence().score(old, claim.getKey())))));
    }

    private void matchByName() {
        for (Ref old : List.copyOf(deleted)) {
            if (RenameEvidence.idOf(before, old).equals(RenameEvidence.idOf(after, old))) {
                match(old, old);
            }
        }
    }

    private void matchByEvidence(Predicate<Ref> needsProof) {
        boolean isFew = (long) deleted.size() * added.size() <= MAX_PAIRS;
        Map<Object, List<Ref>> byKey = new HashMap<>();
        if (!isFew) {
            added.forEach(now -> evidence()
                    .laterKeys(now)
                    .forEach(key -> byKey.computeIfAbsent(key, first -> new ArrayList<>())
                            .add(now)));
        }
        matchBest(deleted.stream()
                .flatMap(old -> (isFew
                                ? added.stream()
                                : evidence()
                                        .earlierKeys(old)
                                        .flatMap(key -> byKey.getOrDefault(key, List.of()).stream()))
                        .filter(now -> mayBecome(old, now))
                        .map(now -> new Candidate(old, now, evidence().score(old, now))))
                .filter(pair -> pair.score() >= ENOUGH)
                .filter(pair -> evidence().hasProof(pair.from(), pair.to()) || !needsProof.test(pair.from())));
    }

    /** A document changes its type only when the type is renamed. */
    private boolean mayBecome(Ref old, Ref now) {
        String type = records.laterKey(old).type();
        return type.equals(now.type())
                || after.types().find(type).isEmpty()
                        && before.types().find(now.type()).isEmpty();
    }

    private void matchBest(Stream<Candidate> candidates) {
        candidates
                .sorted(Comparator.comparingDouble(Candidate::score).reversed())
                .toList()
                .forEach(candidate -> match(candidate.from(), candidate.to()));
    }

    private void match(Ref old, Ref now) {
        if (deleted.contains(old) && added.remove(now)) {
            deleted.remove(old);
            later.put(old, now);
            earlier.put(now, old);
        }
    }

    private RenameEvidence evidence() {
        if (evidence == null) {
            evidence = new RenameEvidence(before, after);
        }
        return evidence;
    }

    private static Optional<Ref> find(Project project, Ref document) {
        return project.index().find(document).map(Entry::ref);
    }

    private static Stream<Ref> documentsIn(Project project, Set<String> paths) {
        return paths.stream()
                .flatMap(path -> project.index().inFile(path).stream())
                .map(Entry::ref);
    }
}
