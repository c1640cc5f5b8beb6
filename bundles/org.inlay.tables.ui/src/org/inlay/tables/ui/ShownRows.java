package org.inlay.tables.ui;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.inlay.core.Ref;
import org.inlay.tables.Row;

/**
 * The rows of a table in the order in which they are shown, with the changes that are still being written. As in a
 * spreadsheet, an edit neither moves nor hides a row: only a new sort or filter does. New rows go to the end.
 */
final class ShownRows {
    private final List<PendingChange> pending = new ArrayList<>();
    private TableData data;
    private RowQuery query = RowQuery.ALL;
    private List<Ref> order = new ArrayList<>();
    /** All rows that existed when the order was last brought up to date, shown or not. */
    private Set<Ref> known = Set.of();

    /** @param empty the columns, for the time until the rows have been read */
    ShownRows(TableData empty) {
        data = empty;
    }

    TableData data() {
        return data;
    }

    RowQuery query() {
        return query;
    }

    List<Ref> order() {
        return order;
    }

    /** The number of rows, with those that are hidden. */
    int total() {
        return known.size();
    }

    void setQuery(RowQuery next) {
        query = next;
    }

    /** Takes the result of the query, which may have been run on earlier data. */
    void arrange(TableData queried, List<Ref> result) {
        order = new ArrayList<>(result);
        known = queried.rows().keySet();
        update();
    }

    /** @param written the changes that the new data has */
    void setData(TableData next, Collection<PendingChange> written) {
        data = next;
        written.forEach(this::forget);
        update();
    }

    void add(PendingChange change) {
        pending.add(change);
        if (!change.added().isEmpty()) {
            update();
        }
    }

    void drop(PendingChange refused) {
        forget(refused);
        update();
    }

    /** Returns what was last put into a cell, if that has not been read back yet. */
    Optional<String> pendingText(CellAddress cell) {
        return pending.stream()
                .map(change -> change.texts().get(cell))
                .filter(Objects::nonNull)
                .reduce((earlier, later) -> later);
    }

    boolean hasPendingRows() {
        return pending.stream().anyMatch(change -> !change.added().isEmpty());
    }

    /** Returns all rows by the {@link Ref#key() keys} of their names. */
    Map<Ref, Ref> byKey() {
        Map<Ref, Ref> rows = new HashMap<>();
        known.forEach(row -> rows.put(new Ref(row.type(), data.nameOf(row)).key(), row));
        return rows;
    }

    /** Two actions may have equal changes, so this goes by identity. */
    private void forget(PendingChange change) {
        pending.removeIf(other -> other == change);
    }

    private void update() {
        Set<Ref> present = new LinkedHashSet<>(data.rows().keySet());
        Set<Ref> typed = new HashSet<>();
        for (PendingChange change : pending) {
            present.removeAll(change.removed());
            present.addAll(change.added());
            typed.addAll(change.added());
        }
        List<Ref> arrived = present.stream().filter(row -> !known.contains(row)).toList();
        List<Ref> gone = order.stream().filter(row -> !present.contains(row)).toList();
        if (arrived.size() == 1 && gone.size() == 1) {
            order.set(order.indexOf(gone.get(0)), arrived.get(0)); // a renamed row keeps its place
        } else {
            Predicate<Row> passes = query.test(data);
            order.removeAll(new HashSet<>(gone));
            arrived.stream()
                    .filter(row ->
                            typed.contains(row) || passes.test(data.rows().get(row)))
                    .forEach(order::add);
        }
        known = present;
    }
}
