package org.inlay.merge.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Merges the order of three lists of distinct items. What a side has inserted or moved follows the place of the last
 * item before it that the side has left alone. The result does not depend on which side is ours.
 */
final class OrderMerge<T> {
    private static final int START = -1;

    private final ThreeWay<List<T>> lists;
    private final Map<T, Integer> baseIndices = new HashMap<>();
    private final Function<T, String> sortKey;

    /** @param sortKey orders what both sides have inserted at one place */
    OrderMerge(ThreeWay<List<T>> lists, Function<T, String> sortKey) {
        this.lists = lists;
        this.sortKey = sortKey;
        lists.base().forEach(item -> baseIndices.put(item, baseIndices.size()));
    }

    /** Whether a side has changed the order of the items that it has kept. */
    boolean isReordered(Side side) {
        return anchors(side).keySet().stream().anyMatch(baseIndices::containsKey);
    }

    /**
     * Returns every item of the three lists, including those that a side has removed.
     *
     * @param dispute chooses between two moves of one item. If it does not, the item goes to the earlier place.
     */
    List<T> merge(Function<T, Optional<Side>> dispute) {
        Map<T, Integer> ours = anchors(Side.OURS);
        Map<T, Integer> theirs = anchors(Side.THEIRS);
        for (T item : List.copyOf(ours.keySet())) {
            if (theirs.containsKey(item) && !theirs.get(item).equals(ours.get(item))) {
                Side earlier = ours.get(item) < theirs.get(item) ? Side.OURS : Side.THEIRS;
                Side winner =
                        baseIndices.containsKey(item) ? dispute.apply(item).orElse(earlier) : earlier;
                (winner == Side.OURS ? theirs : ours).remove(item);
            }
        }
        Map<Integer, List<T>> ourRuns = ours.keySet().stream().collect(Collectors.groupingBy(ours::get));
        Map<Integer, List<T>> theirRuns = theirs.keySet().stream().collect(Collectors.groupingBy(theirs::get));
        List<T> merged = new ArrayList<>();
        for (int index = START; index < lists.base().size(); index++) {
            T item = index == START ? null : lists.base().get(index);
            if (item != null && !ours.containsKey(item) && !theirs.containsKey(item)) {
                merged.add(item);
            }
            merged.addAll(join(ourRuns.getOrDefault(index, List.of()), theirRuns.getOrDefault(index, List.of())));
        }
        return merged;
    }

    /** Returns, for each item that a side has inserted or moved, the base index that it follows. */
    private Map<T, Integer> anchors(Side side) {
        List<T> own = lists.on(side);
        Set<T> unmoved =
                longestRise(own.stream().filter(baseIndices::containsKey).toList());
        Map<T, Integer> anchors = new LinkedHashMap<>();
        int anchor = START;
        for (T item : own) {
            if (unmoved.contains(item)) {
                anchor = baseIndices.get(item);
            } else {
                anchors.put(item, anchor);
            }
        }
        return anchors;
    }

    /** Returns the most items that are still in the order of the base, by patience sorting. */
    private Set<T> longestRise(List<T> items) {
        TreeMap<Integer, T> tops = new TreeMap<>();
        Map<T, T> previous = new HashMap<>();
        for (T item : items) {
            int index = baseIndices.get(item);
            Optional.ofNullable(tops.lowerEntry(index)).ifPresent(lower -> previous.put(item, lower.getValue()));
            Optional.ofNullable(tops.higherKey(index)).ifPresent(tops::remove);
            tops.put(index, item);
        }
        return Stream.iterate(tops.isEmpty() ? null : tops.lastEntry().getValue(), Objects::nonNull, previous::get)
                .collect(Collectors.toSet());
    }

    /** Joins two runs, and keeps each together. An item that is in both comes once. */
    private List<T> join(List<T> ours, List<T> theirs) {
        if (ours.isEmpty() || theirs.isEmpty()) {
            return ours.isEmpty() ? theirs : ours;
        }
        boolean isOursFirst = Arrays.compare(sortKeys(ours), sortKeys(theirs)) <= 0;
        List<T> joined = new ArrayList<>(isOursFirst ? ours : theirs);
        Set<T> shared = new HashSet<>(joined);
        List<T> pending = new ArrayList<>();
        for (T item : isOursFirst ? theirs : ours) {
            if (shared.contains(item)) {
                joined.addAll(joined.indexOf(item), pending);
                pending.clear();
            } else {
                pending.add(item);
            }
        }
        joined.addAll(pending);
        return joined;
    }

    private String[] sortKeys(List<T> run) {
        return run.stream().map(sortKey).toArray(String[]::new);
    }
}
