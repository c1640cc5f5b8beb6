package org.inlay.versions;

import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceTypes;
import org.inlay.core.SnapshotDelta;

/**
 * The documents that have another name in a later version of a project. A removed and an added document are one if they
 * have the same engine id, if Inlay recorded the move, or else if at least half of their lines are the same.
 */
public final class Renames {
    private static final double LEAST_SIMILARITY = 0.5;

    /** With more pairs of removed and added documents than this, only those with the same lines are matched. */
    private static final long MAX_PAIRS = 250_000;

    private record Content(Ref ref, boolean hasId, Set<String> lines) {}

    private record Candidate(Ref from, Ref to, double similarity) {}

    private final Map<Ref, Ref> later = new HashMap<>();
    private final Map<Ref, Ref> earlier = new HashMap<>();

    private Renames() {}

    public static Renames between(Project before, Project after) {
        return between(before, after, after.snapshot().since(before.snapshot()));
    }

    /** @param delta how the later project differs from the earlier one */
    public static Renames between(Project before, Project after, SnapshotDelta delta) {
        Renames renames = new Renames();
        delta.renames().entrySet().stream()
                .sorted(Map.Entry.comparingByKey(Comparator.comparing(Ref::toString)))
                .forEach(rename -> renames.add(rename.getKey(), rename.getValue()));
        List<Ref> gone = onlyIn(before, after, delta.paths(), renames.later.keySet());
        List<Ref> come = onlyIn(after, before, delta.paths(), renames.earlier.keySet());
        if (!gone.isEmpty() && !come.isEmpty()) {
            renames.addSimilar(contents(before, gone), contents(after, come), after.types());
        }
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

    private void add(Ref from, Ref to) {
        if (!later.containsKey(from) && !earlier.containsKey(to)) {
            later.put(from, to);
            earlier.put(to, from);
        }
    }

    private void addSimilar(List<Content> gone, List<Content> come, ResourceTypes types) {
        boolean isFew = (long) gone.size() * come.size() <= MAX_PAIRS;
        Map<Set<String>, List<Content>> byLines = come.stream().collect(Collectors.groupingBy(Content::lines));
        gone.stream()
                .flatMap(from -> (isFew ? come : byLines.getOrDefault(from.lines(), List.<Content>of()))
                        .stream()
                                .filter(to -> mayBecome(from, to, types))
                                .map(to -> new Candidate(from.ref(), to.ref(), similarity(from.lines(), to.lines()))))
                .filter(candidate -> candidate.similarity() >= LEAST_SIMILARITY)
                .sorted(Comparator.comparingDouble(Candidate::similarity).reversed())
                .forEach(candidate -> add(candidate.from(), candidate.to()));
    }

    /** Documents with ids have been matched by those. A document changes its type only when the type is renamed. */
    private static boolean mayBecome(Content from, Content to, ResourceTypes laterTypes) {
        String type = from.ref().type();
        return !(from.hasId() && to.hasId())
                && (type.equals(to.ref().type()) || laterTypes.find(type).isEmpty());
    }

    private static double similarity(Set<String> one, Set<String> other) {
        return one.equals(other)
                ? 1
                : (double) one.stream().filter(other::contains).count() / Math.max(one.size(), other.size());
    }

    private static List<Ref> onlyIn(Project project, Project other, Set<String> paths, Set<Ref> matched) {
        return paths.stream()
                .flatMap(path -> project.index().inFile(path).stream())
                .map(Entry::ref)
                .distinct()
                .filter(ref -> !matched.contains(ref) && other.index().find(ref).isEmpty())
                .toList();
    }

    private static List<Content> contents(Project project, List<Ref> documents) {
        return documents.stream().map(ref -> contentOf(project, ref)).toList();
    }

    private static Content contentOf(Project project, Ref ref) {
        List<Entry> entries = project.index().entriesIn(ref);
        byte[] text = project.folder().read(entries.get(0).file()).orElse(new byte[0]);
        return new Content(
                ref,
                entries.stream().anyMatch(entry -> entry.id().isPresent()),
                new String(text, StandardCharsets.ISO_8859_1)
                        .lines()
                        .map(String::strip)
                        .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                        .collect(Collectors.toSet()));
    }
}
