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
    private static final Comparator<DocumentSummary> BY_PATH = Comparator.comparing(DocumentSummary::path);

    private final Function<DocumentSummary, List<K>> keysOf;
    private final Collection<DocumentSummary> summaries;
    private volatile Map<K, List<DocumentSummary>> rows;

    /** @param summaries sorted by path, as all lists of summaries here are */
    SummaryTable(Collection<DocumentSummary> summaries, Function<DocumentSummary, List<K>> keysOf) {
        this.summaries = summaries;
        this.keysOf = keysOf;
    }

    List<DocumentSummary> get(K key) {
        return rows().getOrDefault(key, List.of());
    }

    Set<K> keys() {
        return Collections.unmodifiableSet(rows().keySet());
    }

    /** Returns the table for an updated index. Unchanged rows are shared with this table. */
    SummaryTable<K> updated(
            Collection<DocumentSummary> all, List<DocumentSummary> removed, List<DocumentSummary> added) {
        SummaryTable<K> next = new SummaryTable<>(all, keysOf);
        if (rows != null) {
            Map<K, List<DocumentSummary>> copy = new HashMap<>(rows);
            Map<K, List<DocumentSummary>> going = group(removed);
            Map<K, List<DocumentSummary>> coming = group(added);
            Stream.concat(going.keySet().stream(), coming.keySet().stream())
                    .distinct()
                    .forEach(key -> {
                        List<DocumentSummary> row = SortedLists.updated(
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

    private Map<K, List<DocumentSummary>> rows() {
        if (rows == null) {
            synchronized (this) {
                rows = rows == null ? group(summaries) : rows;
            }
        }
        return rows;
    }

    private Map<K, List<DocumentSummary>> group(Collection<DocumentSummary> sorted) {
        Map<K, List<DocumentSummary>> groups = new HashMap<>();
        for (DocumentSummary summary : sorted) {
            for (K key : keysOf.apply(summary)) {
                groups.computeIfAbsent(key, first -> new ArrayList<>(1)).add(summary);
            }
        }
        return groups;
    }
}
