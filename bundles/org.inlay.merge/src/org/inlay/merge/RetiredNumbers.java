package org.inlay.merge;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.jgit.lib.ObjectId;
import org.inlay.core.Document;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Snapshot;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelAnnotations.Role;
import org.inlay.merge.git.GitMerge;
import org.inlay.merge.git.MergeSides;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;
import org.inlay.versions.ProjectRepository;

/**
 * The numbers and local ids within documents that the published side has given out and retired since the base.
 * Retired numbers are found from a document's next number. Retired local ids are found in the commits, as
 * {@link RetiredIds} are.
 *
 * @param areKept false if both sides are published, so that nothing may move
 * @param localIds the local ids that each document has had on the published side
 */
record RetiredNumbers(boolean areKept, Map<Ref, Set<Integer>> localIds) {
    static final RetiredNumbers NONE = new RetiredNumbers(false, Map.of());

    static RetiredNumbers of(
            ProjectRepository repository, GitMerge merge, ThreeWay<Project> sides, Side published, Snapshot current)
            throws IOException {
        if (merge.isPushed(repository)) {
            return NONE;
        }

        Map<Ref, Set<Integer>> localIds = new HashMap<>();
        for (Ref ref : PartNumbers.changedOn(sides, published.other())) {
            ThreeWay<Document> documents = sides.map(side -> side.document(ref).orElse(null));
            if (merge.commits().isEmpty() || !documents.stream().allMatch(own -> own != null && own.isReadable())) {
                continue;
            }

            Set<Integer> doubtful = localIdsOf(documents.on(published.other()));
            doubtful.removeAll(localIdsOf(documents.base()));
            doubtful.removeAll(localIdsOf(documents.on(published)));
            if (doubtful.isEmpty()) {
                continue;
            }

            String path = documents.on(published).path();
            for (ObjectId commit :
                    MergeSides.commitsChanging(repository, merge.commits().get(), published, path)) {
                new Project(MergeSides.at(repository, current, commit))
                        .document(ref)
                        .filter(Document::isReadable)
                        .ifPresent(version -> localIds.computeIfAbsent(ref, key -> new HashSet<>())
                                .addAll(localIdsOf(version)));
            }
        }
        return new RetiredNumbers(true, localIds);
    }

    /** Returns the retired ones among the numbers or local ids that the unpublished side has added to a document. */
    Set<Integer> in(ThreeWay<Document> documents, Side published, Role role) {
        if (!areKept || documents.base() == null) {
            return Set.of();
        }

        ThreeWay<Set<Integer>> held =
                documents.map(document -> PartNumbers.byValue(document, role).keySet());
        ThreeWay<Integer> next = documents.map(document -> (Integer)
                ModelAnnotations.value(document.root(), Role.NEXT_NUMBER).orElse(0));
        Set<Integer> used = localIds.getOrDefault(documents.base().ref(), Set.of());
        return held.on(published.other()).stream()
                .filter(value ->
                        !held.base().contains(value) && !held.on(published).contains(value))
                .filter(value ->
                        role == Role.NUMBER ? value >= next.base() && value < next.on(published) : used.contains(value))
                .collect(Collectors.toSet());
    }

    /** Returns the first local id above all that a document has had on the published side. */
    int localIdLimit(Ref document) {
        return localIds.getOrDefault(document, Set.of()).stream()
                .mapToInt(id -> id + 1)
                .max()
                .orElse(0);
    }

    private static Set<Integer> localIdsOf(Document document) {
        return new HashSet<>(PartNumbers.byValue(document, Role.LOCAL_ID).keySet());
    }
}
