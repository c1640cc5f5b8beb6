package org.inlay.sovereign.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.eclipse.compare.rangedifferencer.IRangeComparator;
import org.eclipse.compare.rangedifferencer.RangeDifference;
import org.eclipse.compare.rangedifferencer.RangeDifferencer;

/**
 * Matches the records of a list with those of an earlier version. The engine's editor preserves only their order, so
 * equal records are matched as a text diff matches lines, and the records between them by similarity.
 */
final class RecordMatcher {

    /** Marks a record in the result that has no earlier version. */
    static final int NEW = -1;

    /** The score bonus for a pair that keeps its id, so that an edit is taken for a shift only on clear similarity. */
    private static final double SAME_ID_BONUS = 0.25;

    private static final int MAX_COMPARISONS = 250_000;

    private record Items(List<?> items) implements IRangeComparator {

        @Override
        public int getRangeCount() {
            return items.size();
        }

        @Override
        public boolean rangesEqual(int index, IRangeComparator other, int otherIndex) {
            return items.get(index).equals(((Items) other).items.get(otherIndex));
        }

        @Override
        public boolean skipRangeComparison(int length, int maxLength, IRangeComparator other) {
            return false;
        }
    }

    private RecordMatcher() {}

    /** Returns, for each later record, the index of its earlier version, or {@link #NEW}. */
    static <T> int[] match(List<T> before, List<T> now, Function<T, Set<Object>> features) {
        int[] origins = new int[now.size()];
        Arrays.fill(origins, NEW);
        int cost = 0;
        for (RangeDifference range : RangeDifferencer.findRanges(new Items(before), new Items(now))) {
            if (range.kind() != RangeDifference.NOCHANGE) {
                cost += range.maxLength();
            }
            if (range.leftLength() == range.rightLength()
                    || (long) range.leftLength() * range.rightLength() > MAX_COMPARISONS) {
                IntStream.range(0, Math.min(range.leftLength(), range.rightLength()))
                        .forEach(i -> origins[range.rightStart() + i] = range.leftStart() + i);
            } else {
                pairBySimilarity(
                        before.subList(range.leftStart(), range.leftEnd()).stream()
                                .map(features)
                                .toList(),
                        now.subList(range.rightStart(), range.rightEnd()).stream()
                                .map(features)
                                .toList(),
                        range,
                        origins);
            }
        }
        // Records that are equal by chance can suggest a shift, so edits in place are preferred if they need fewer
        // changes.
        long inPlace = IntStream.range(0, Math.max(before.size(), now.size()))
                .filter(i -> i >= Math.min(before.size(), now.size())
                        || !before.get(i).equals(now.get(i)))
                .count();
        return inPlace < cost
                ? IntStream.range(0, now.size())
                        .map(i -> i < before.size() ? i : NEW)
                        .toArray()
                : origins;
    }

    /** Pairs every record of the shorter range, in order, so that the total similarity is greatest. */
    private static void pairBySimilarity(
            List<Set<Object>> before, List<Set<Object>> now, RangeDifference range, int[] origins) {
        boolean grew = now.size() > before.size();
        double[][] best = new double[before.size() + 1][now.size() + 1];
        boolean[][] paired = new boolean[before.size()][now.size()];
        for (int i = before.size() - 1; i >= 0; i--) {
            for (int j = now.size() - 1; j >= 0; j--) {
                double pair = 1
                        + similarity(before.get(i), now.get(j))
                        + best[i + 1][j + 1]
                        + (range.leftStart() + i == range.rightStart() + j ? SAME_ID_BONUS : 0);
                boolean maySkip = grew ? now.size() - j > before.size() - i : before.size() - i > now.size() - j;
                double skip = grew ? best[i][j + 1] : best[i + 1][j];
                paired[i][j] = !maySkip || pair >= skip;
                best[i][j] = paired[i][j] ? pair : skip;
            }
        }
        int i = 0;
        int j = 0;
        while (i < before.size() && j < now.size()) {
            if (paired[i][j]) {
                origins[range.rightStart() + j++] = range.leftStart() + i++;
            } else if (grew) {
                j++;
            } else {
                i++;
            }
        }
    }

    private static double similarity(Set<Object> one, Set<Object> other) {
        long shared = one.stream().filter(other::contains).count();
        return shared == 0 ? 0 : (double) shared / (one.size() + other.size() - shared);
    }
}
