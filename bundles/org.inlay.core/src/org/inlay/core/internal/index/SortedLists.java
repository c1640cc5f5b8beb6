package org.inlay.core.internal.index;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** Searches and updates sorted lists. */
final class SortedLists {
    private SortedLists() {}

    /**
     * Returns a copy of a list with values removed and added, without sorting again. All three lists must be sorted.
     */
    static <T> List<T> updated(List<T> old, List<T> removed, List<T> added, Comparator<T> order) {
        if (removed.equals(added)) {
            return old;
        }
        List<T> kept = new ArrayList<>(old.size());
        int next = 0;
        for (T value : removed) {
            int place = Math.max(next, placeOf(value, old, order));
            kept.addAll(old.subList(next, place));
            next = place + 1;
        }
        kept.addAll(old.subList(next, old.size()));
        List<T> all = new ArrayList<>(kept.size() + added.size());
        next = 0;
        for (T value : added) {
            int place = placeOf(value, kept, order);
            all.addAll(kept.subList(next, place));
            all.add(value);
            next = place;
        }
        all.addAll(kept.subList(next, kept.size()));
        return Collections.unmodifiableList(all);
    }

    /** Counts the values that pass a test, by binary search. All such values must come first in the list. */
    static <T> int countLeading(List<T> sorted, Predicate<T> test) {
        int low = 0;
        for (int high = sorted.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (test.test(sorted.get(middle))) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private static <T> int placeOf(T value, List<T> sorted, Comparator<T> order) {
        return countLeading(sorted, other -> order.compare(other, value) < 0);
    }
}
