package org.inlay.merge.model;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.eclipse.jgit.diff.Edit;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.SequenceComparator;

/** Finds, for each item of a changed list, the item of the base that it came from. */
final class EntryAlignment {
    static final int NEW = -1;

    /** The most pairs of items that are compared for likeness in one gap. */
    private static final long MAX_PAIRS = 250_000;

    /** How alike an item of the base and a changed one are, up to 1. It is negative if one cannot become the other. */
    interface Likeness {
        double of(int baseIndex, int index);
    }

    /** Items as a sequence for JGit's diff. */
    private static final class Items extends org.eclipse.jgit.diff.Sequence {
        private final int[] codes;

        Items(List<?> items, Map<Object, Integer> known) {
            codes = items.stream()
                    .mapToInt(item -> known.computeIfAbsent(item, first -> known.size()))
                    .toArray();
        }

        @Override
        public int size() {
            return codes.length;
        }
    }

    private static final SequenceComparator<Items> BY_CODE = new SequenceComparator<>() {
        @Override
        public boolean equals(Items one, int index, Items other, int otherIndex) {
            return one.codes[index] == other.codes[otherIndex];
        }

        @Override
        public int hash(Items items, int index) {
            return items.codes[index];
        }
    };

    private record Candidate(int baseIndex, int index, double likeness) {}

    private final int[] origins;
    private final BitSet taken = new BitSet();
    /** For a base item that was replaced by another number of items, the first of those. */
    private final Map<Integer, Integer> guesses = new HashMap<>();

    private EntryAlignment(List<?> base, List<?> changed, Likeness likeness) {
        origins = new int[changed.size()];
        Arrays.fill(origins, NEW);
        List<Edit> gaps = edits(base, changed);
        int from = 0;
        int to = 0;
        for (Edit gap : gaps) {
            while (to < gap.getBeginB()) {
                pair(from++, to++);
            }
            from = gap.getEndA();
            to = gap.getEndB();
        }
        while (to < changed.size()) {
            pair(from++, to++);
        }
        pairMoved(base, changed);
        gaps.forEach(gap -> pairAlike(gap, likeness, 0));
        pairAlike(new Edit(0, base.size(), 0, changed.size()), likeness, 0.5);
        gaps.forEach(gap -> pairReplaced(gap, likeness));
    }

    /** Returns the ranges in which two lists differ. */
    static List<Edit> edits(List<?> base, List<?> changed) {
        Map<Object, Integer> known = new HashMap<>();
        return new HistogramDiff().diff(BY_CODE, new Items(base, known), new Items(changed, known));
    }

    /** Returns for each side the base index of each of its items, or {@link #NEW}. */
    static Map<Side, int[]> of(ThreeWay<? extends List<?>> lists, Function<Side, Likeness> likeness) {
        EntryAlignment ours = new EntryAlignment(lists.base(), lists.ours(), likeness.apply(Side.OURS));
        EntryAlignment theirs = new EntryAlignment(lists.base(), lists.theirs(), likeness.apply(Side.THEIRS));
        // If both have replaced an item, the replacements must be compared, and not both added.
        ours.guesses.forEach((baseIndex, index) -> {
            if (theirs.guesses.containsKey(baseIndex)) {
                ours.pair(baseIndex, index);
                theirs.pair(baseIndex, theirs.guesses.get(baseIndex));
            }
        });
        return Map.of(Side.OURS, ours.origins, Side.THEIRS, theirs.origins);
    }

    private void pair(int baseIndex, int index) {
        origins[index] = baseIndex;
        taken.set(baseIndex);
    }

    private void pairMoved(List<?> base, List<?> changed) {
        Map<Object, Deque<Integer>> left = new HashMap<>();
        Edit all = new Edit(0, base.size(), 0, changed.size());
        gone(all)
                .forEach(index -> left.computeIfAbsent(base.get(index), item -> new ArrayDeque<>())
                        .add(index));
        for (int index : come(all)) {
            Deque<Integer> equal = left.get(changed.get(index));
            if (equal != null && !equal.isEmpty()) {
                pair(equal.remove(), index);
            }
        }
    }

    /** Pairs the items that are more alike than a threshold, the most alike first. */
    private void pairAlike(Edit gap, Likeness likeness, double threshold) {
        List<Integer> gone = gone(gap);
        List<Integer> come = come(gap);
        if ((long) gone.size() * come.size() > MAX_PAIRS) {
            return;
        }
        gone.stream()
                .flatMap(old -> come.stream().map(index -> new Candidate(old, index, likeness.of(old, index))))
                .filter(candidate -> candidate.likeness() > threshold)
                .sorted(Comparator.comparingDouble(Candidate::likeness)
                        .reversed()
                        .thenComparingInt(candidate -> Math.abs(
                                candidate.baseIndex() - gap.getBeginA() - candidate.index() + gap.getBeginB())))
                .forEachOrdered(candidate -> {
                    if (!taken.get(candidate.baseIndex()) && origins[candidate.index()] == NEW) {
                        pair(candidate.baseIndex(), candidate.index());
                    }
                });
    }

    private void pairReplaced(Edit gap, Likeness likeness) {
        List<Integer> gone = gone(gap);
        List<Integer> come = come(gap);
        for (int i = 0; i < Math.min(gone.size(), come.size()); i++) {
            if (likeness.of(gone.get(i), come.get(i)) >= 0) {
                if (gone.size() == come.size()) {
                    pair(gone.get(i), come.get(i));
                } else {
                    guesses.put(gone.get(i), come.get(i));
                }
            }
        }
    }

    private List<Integer> gone(Edit gap) {
        return IntStream.range(gap.getBeginA(), gap.getEndA())
                .filter(index -> !taken.get(index))
                .boxed()
                .toList();
    }

    private List<Integer> come(Edit gap) {
        return IntStream.range(gap.getBeginB(), gap.getEndB())
                .filter(index -> origins[index] == NEW)
                .boxed()
                .toList();
    }
}
