package org.inlay.core.internal.index;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Looks up summaries by key. The table is filled on first use, since many commands never need it. */
final class SummaryTable<K> {
    private static final Comparator<Summary> BY_PATH = Comparator.comparing(Summary::path);

    private final Function<Summary, List<K>> keysOf;
    private final Collection<Summary> summaries;
    private volatile Map<K, List<Summary>> rows;

    /** @param summaries sorted by path, as all lists of summaries here are */
    SummaryTable(Collection<Summary> summaries, Function<Summary, List<K>> keysOf) {
        this.summaries = summaries;
        this.keysOf = keysOf;
    }

    List<Summary> get(K key) {
        return rows().getOrDefault(key, List.of());
    }

    Set<K> keys() {
        return Collections.unmodifiableSet(rows().keySet());
    }

    /** Returns the table for an updated index. Unchanged rows are shared with this table. */
    SummaryTable<K> updated(Collection<Summary> all, List<Summary> removed, List<Summary> added) {
        SummaryTable<K> next = new SummaryTable<>(all, keysOf);
        if (rows != null) {
            Map<K, List<Summary>> copy = new HashMap<>(rows);
            Map<K, List<Summary>> going = group(removed);
            Map<K, List<Summary>> coming = group(added);
            Stream.concat(going.keySet().stream(), coming.keySet().stream())
                    .distinct()
                    .forEach(key -> {
                        List<Summary> row = SortedLists.updated(
                                get(key),
                                going.getOrDefault(key, List.of()),
                                coming.getOrDefault(key, List.of()),
                                BY_PATH);
                        copy.compute(key, (same, old) -> row.isEmpty() ? null : row);
                    });
            next.rows = copy;
        }
        return next;
    }

    private Map<K, List<Summary>> rows() {
        if (rows == null) {
            synchronized (this) {
                rows = rows == null ? group(summaries) : rows;
            }
        }
        return rows;
    }

    private Map<K, List<Summary>> group(Collection<Summary> sorted) {
        Map<K, List<Summary>> groups = new HashMap<>();
        for (Summary summary : sorted) {
            for (K key : keysOf.apply(summary)) {
                groups.computeIfAbsent(key, first -> new ArrayList<>(1)).add(summary);
            }
        }
        return groups;
    }
}
