package org.inlay.versions.diff;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.jgit.diff.Edit;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.Sequence;
import org.eclipse.jgit.diff.SequenceComparator;
import org.inlay.core.Kinds;
import org.inlay.core.Names;
import org.inlay.core.internal.model.ModelAnnotations;

/**
 * Matches the objects of two versions of a document. Entries are matched by their number, key or name if they have one,
 * and otherwise by their content and their place in the list.
 */
final class ObjectPairs {
    /** With more pairs of changed entries than this, similar ones are not searched for. */
    private static final int MAX_PAIRS = 10_000;

    private final ComparedProject before;
    private final ComparedProject after;
    private final Map<EObject, EObject> later = new HashMap<>();
    private final Map<EObject, EObject> earlier = new HashMap<>();

    ObjectPairs(ComparedProject before, EObject oldRoot, ComparedProject after, EObject newRoot) {
        this.before = before;
        this.after = after;
        pair(oldRoot, newRoot);
        pairBy(
                ModelAnnotations.objects(oldRoot),
                object -> identity(before, object),
                ModelAnnotations.objects(newRoot),
                object -> identity(after, object));
        for (EObject object : ModelAnnotations.objects(newRoot)) {
            earlier(object).ifPresent(old -> pairChildren(old, object));
        }
    }

    Optional<EObject> earlier(EObject object) {
        return Optional.ofNullable(earlier.get(object));
    }

    Optional<EObject> later(EObject object) {
        return Optional.ofNullable(later.get(object));
    }

    /**
     * Returns the feature of an object's earlier version that a feature was. A project's own class may have changed.
     */
    Optional<EStructuralFeature> earlierFeature(EObject old, EStructuralFeature feature) {
        return old.eClass().getEAllStructuralFeatures().stream()
                .filter(was -> before.types().later(was).getName().equals(feature.getName())
                        && ModelAnnotations.isContainment(was) == ModelAnnotations.isContainment(feature))
                .findFirst();
    }

    private void pairChildren(EObject old, EObject now) {
        for (EStructuralFeature feature : Describers.comparedFeatures(now)) {
            if (ModelAnnotations.isContainment(feature)) {
                earlierFeature(old, feature)
                        .ifPresent(was -> pairEntries(
                                ComparedProject.children(old, was), ComparedProject.children(now, feature)));
            }
        }
    }

    private void pairEntries(List<EObject> oldEntries, List<EObject> newEntries) {
        pairBy(oldEntries, this::keyInList, newEntries, this::keyInList);
        List<EObject> olds = free(before, oldEntries, later);
        List<EObject> news = free(after, newEntries, earlier);
        if (olds.isEmpty() || news.isEmpty()) {
            return;
        }
        Contents oldContents = new Contents(before, olds);
        Contents newContents = new Contents(after, news);
        List<Edit> edits = new HistogramDiff().diff(new ContentComparator(), oldContents, newContents);
        List<EObject> oldKept = new ArrayList<>(olds);
        List<EObject> newKept = new ArrayList<>(news);
        for (int i = edits.size() - 1; i >= 0; i--) {
            oldKept.subList(edits.get(i).getBeginA(), edits.get(i).getEndA()).clear();
            newKept.subList(edits.get(i).getBeginB(), edits.get(i).getEndB()).clear();
        }
        IntStream.range(0, oldKept.size()).forEach(i -> pair(oldKept.get(i), newKept.get(i)));
        pairBy(olds, old -> Optional.of(oldContents.of(old)), news, now -> Optional.of(newContents.of(now)));
        for (Edit edit : edits) {
            pairEdited(
                    unnamed(olds.subList(edit.getBeginA(), edit.getEndA()), later),
                    oldContents,
                    unnamed(news.subList(edit.getBeginB(), edit.getEndB()), earlier),
                    newContents);
        }
        pairSimilar(named(olds, later), oldContents, named(news, earlier), newContents, true);
    }

    /** Matches entries that stand in one place: in order if they are as many, and otherwise by what they share. */
    private void pairEdited(List<EObject> olds, Contents oldContents, List<EObject> news, Contents newContents) {
        if (olds.size() == news.size()) {
            IntStream.range(0, olds.size()).forEach(i -> pair(olds.get(i), news.get(i)));
        } else {
            pairSimilar(olds, oldContents, news, newContents, false);
        }
    }

    /** @param needsMost whether entries must share most of their fields, as one that is renamed must, or only one */
    private void pairSimilar(
            List<EObject> olds, Contents oldContents, List<EObject> news, Contents newContents, boolean needsMost) {
        if ((long) olds.size() * news.size() > MAX_PAIRS) {
            return;
        }
        for (EObject old : olds) {
            Map<String, List<Object>> fields = oldContents.of(old);
            ToLongFunction<EObject> shared = now -> newContents.of(now).entrySet().stream()
                    .filter(fields.entrySet()::contains)
                    .count();
            // The kind counts as a field.
            int least = needsMost ? (fields.size() + 1) / 2 + 1 : 2;
            news.stream()
                    .filter(now -> !earlier.containsKey(now) && shared.applyAsLong(now) >= least)
                    .max(Comparator.comparingLong(shared))
                    .ifPresent(now -> pair(old, now));
        }
    }

    private void pairBy(
            List<EObject> olds,
            Function<EObject, Optional<?>> oldKey,
            List<EObject> news,
            Function<EObject, Optional<?>> newKey) {
        Map<Object, Deque<EObject>> waiting = new HashMap<>();
        for (EObject old : olds) {
            oldKey.apply(old)
                    .filter(key -> !later.containsKey(old))
                    .ifPresent(key -> waiting.computeIfAbsent(key, first -> new ArrayDeque<>())
                            .add(old));
        }
        for (EObject now : news) {
            newKey.apply(now)
                    .filter(key -> !earlier.containsKey(now))
                    .map(waiting::get)
                    .map(Deque::poll)
                    .ifPresent(old -> pair(old, now));
        }
    }

    private void pair(EObject old, EObject now) {
        if (now.eContainer() == null || before.kindOf(old).equals(after.kindOf(now))) {
            later.put(old, now);
            earlier.put(now, old);
        }
    }

    private static List<EObject> free(ComparedProject side, List<EObject> entries, Map<EObject, EObject> paired) {
        return entries.stream()
                .filter(entry ->
                        !paired.containsKey(entry) && identity(side, entry).isEmpty())
                .toList();
    }

    private List<EObject> unnamed(List<EObject> entries, Map<EObject, EObject> paired) {
        return entries.stream()
                .filter(entry -> !paired.containsKey(entry) && keyInList(entry).isEmpty())
                .toList();
    }

    /** Returns the entries that are still unmatched, and have a name that users may have changed. */
    private static List<EObject> named(List<EObject> entries, Map<EObject, EObject> paired) {
        return entries.stream()
                .filter(entry -> !paired.containsKey(entry)
                        && SubjectNames.keyAttribute(entry).map(entry::eGet).orElse(null) instanceof String)
                .toList();
    }

    /** Returns what identifies an object anywhere in its document. */
    private static Optional<String> identity(ComparedProject side, EObject object) {
        return object.eContainer() == null
                ? Optional.empty()
                : Describers.of(object)
                        .identity(object)
                        .or(() -> side.project()
                                .types()
                                .of(object.eClass())
                                .flatMap(part -> ModelAnnotations.value(object, ModelAnnotations.Role.NUMBER)
                                        .map(number -> part.name() + "@" + number)));
    }

    private Optional<String> keyInList(EObject entry) {
        return ModelAnnotations.isByKind(entry.eContainmentFeature())
                ? Optional.of(Kinds.withKind(Names.key(Kinds.keyOf(entry)), before.kindOf(entry)))
                : SubjectNames.keyAttribute(entry).map(entry::eGet).map(Object::toString);
    }

    /** The contents of a list's entries, without their names, so that an entry which was only renamed is the same. */
    private static final class Contents extends Sequence {
        private final List<EObject> entries;
        private final Map<EObject, Map<String, List<Object>>> contents = new HashMap<>();

        Contents(ComparedProject side, List<EObject> entries) {
            this.entries = entries;
            for (EObject entry : entries) {
                contents.put(entry, side.keys(entry));
                SubjectNames.keyAttribute(entry)
                        .ifPresent(
                                key -> of(entry).remove(side.types().later(key).getName()));
            }
        }

        Map<String, List<Object>> of(EObject entry) {
            return contents.get(entry);
        }

        Object at(int index) {
            return of(entries.get(index));
        }

        @Override
        public int size() {
            return entries.size();
        }
    }

    private static final class ContentComparator extends SequenceComparator<Contents> {
        @Override
        public boolean equals(Contents one, int index, Contents other, int otherIndex) {
            return one.at(index).equals(other.at(otherIndex));
        }

        @Override
        public int hash(Contents contents, int index) {
            return contents.at(index).hashCode();
        }
    }
}
