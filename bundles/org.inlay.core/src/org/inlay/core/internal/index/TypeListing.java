package org.inlay.core.internal.index;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import org.inlay.core.DerivedId;
import org.inlay.core.Entry;
import org.inlay.core.ResourceType;
import org.inlay.core.internal.ids.IdLog;

/** The resources and derived ids of one type, sorted by id. Immutable. */
record TypeListing(List<Entry> entries, List<DerivedId> derivedIds) {
    private static final ToIntFunction<Entry> ID = entry -> entry.id().orElse(Integer.MAX_VALUE);
    private static final Comparator<Entry> ORDER = Comparator.comparingInt(ID)
            .thenComparing(entry -> entry.ref().name(), String.CASE_INSENSITIVE_ORDER)
            .thenComparing(Entry::location);
    private static final Comparator<DerivedId> DERIVED_ORDER =
            Comparator.comparingInt(DerivedId::id).thenComparing(DerivedId::location);

    static TypeListing of(ResourceType type, Collection<DocumentSummary> documents) {
        List<Entry> entries = new ArrayList<>();
        List<DerivedId> derived = new ArrayList<>();
        for (DocumentSummary summary : documents) {
            if (summary.ref().type().equals(type.documentType())) {
                entries.addAll(type.isPart() ? summary.entries() : List.of(summary.entry()));
                derived.addAll(summary.derivedIds());
            }
        }
        entries.removeIf(entry -> !entry.ref().type().equals(type.name()));
        entries.sort(ORDER);
        derived.removeIf(id -> !id.owner().type().equals(type.name()));
        derived.sort(DERIVED_ORDER);
        return new TypeListing(Collections.unmodifiableList(entries), Collections.unmodifiableList(derived));
    }

    TypeListing updated(TypeListing removed, TypeListing added) {
        return new TypeListing(
                SortedLists.updated(entries, removed.entries, added.entries, ORDER),
                SortedLists.updated(derivedIds, removed.derivedIds, added.derivedIds, DERIVED_ORDER));
    }

    /** Returns the first resource that has the given id. */
    Optional<Entry> find(int id) {
        int place = SortedLists.countLeading(entries, entry -> ID.applyAsInt(entry) < id);
        return place < entries.size() && entries.get(place).id().equals(OptionalInt.of(id))
                ? Optional.of(entries.get(place))
                : Optional.empty();
    }

    /** One more than the highest id that is not out of range. */
    int idLimit() {
        return Math.max(limit(entries, ID), limit(derivedIds, DerivedId::id));
    }

    private static <T> int limit(List<T> sorted, ToIntFunction<T> id) {
        int count = SortedLists.countLeading(sorted, each -> id.applyAsInt(each) <= IdLog.MAX_ID);
        return count == 0 ? 0 : Math.max(0, id.applyAsInt(sorted.get(count - 1)) + 1);
    }
}
