package org.inlay.core.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.inlay.core.Entry;
import org.inlay.core.ResourceType;
import org.inlay.core.ResourceTypes;

/**
 * The entries of each type, sorted. A listing is made when it is first asked for, and from then on only mended: a change
 * costs a copy of the list, and no sorting of what has stayed. Threads may ask at once.
 */
final class Listings {
    private static final ToIntFunction<Entry> ID = entry -> entry.id().orElse(Integer.MAX_VALUE);
    private static final Comparator<Entry> ORDER = Comparator.comparingInt(ID)
            .thenComparing(entry -> entry.ref().name(), String.CASE_INSENSITIVE_ORDER)
            .thenComparing(Entry::location);
    private static final Comparator<FurtherId> FURTHER_ORDER =
            Comparator.comparingInt(FurtherId::id).thenComparing(FurtherId::location);

    /** It never changes. */
    record Listing(List<Entry> entries, List<FurtherId> furtherIds) {
        /** The first with an id. */
        Optional<Entry> find(int id) {
            int place = countBefore(entries, entry -> ID.applyAsInt(entry) < id);
            return place < entries.size() && entries.get(place).id().equals(OptionalInt.of(id))
                    ? Optional.of(entries.get(place))
                    : Optional.empty();
        }

        /** One more than the highest id that is not out of range. */
        int idLimit() {
            return Math.max(limit(entries, ID), limit(furtherIds, FurtherId::id));
        }

        private static <T> int limit(List<T> sorted, ToIntFunction<T> id) {
            int count = countBefore(sorted, each -> id.applyAsInt(each) <= IdLog.MAX_ID);
            return count == 0 ? 0 : Math.max(0, id.applyAsInt(sorted.get(count - 1)) + 1);
        }
    }

    /** @param listed by path, what the listing has of the documents that have changed since */
    private record Outdated(Listing listing, Map<String, Optional<Summary>> listed) {}

    private final ResourceTypes types;
    private final Map<String, Summary> byPath;
    private final Map<String, Listing> current = new ConcurrentHashMap<>();
    private final Map<String, Outdated> outdated = new ConcurrentHashMap<>();

    /** @param byPath the index's own table */
    Listings(ResourceTypes types, Map<String, Summary> byPath) {
        this.types = types;
        this.byPath = byPath;
    }

    Listing of(String type) {
        Listing known = current.get(type);
        return known != null ? known : current.computeIfAbsent(type, this::list);
    }

    /** Takes note that the document at a path has come, has gone, or has other entries than it had. */
    void outdate(Summary document, Optional<Summary> before) {
        if (current.isEmpty() && outdated.isEmpty()) {
            return; // as while a project is opened
        }
        for (ResourceType type : types.all()) {
            if (type.documentType().equals(document.ref().type())) {
                Optional.ofNullable(current.remove(type.name()))
                        .ifPresent(listing -> outdated.put(type.name(), new Outdated(listing, new HashMap<>())));
                Optional.ofNullable(outdated.get(type.name()))
                        .ifPresent(old -> old.listed().putIfAbsent(document.path(), before));
            }
        }
    }

    private Listing list(String type) {
        Outdated old = outdated.remove(type);
        if (old == null) {
            return sorted(type, byPath.values());
        }
        Listing gone = sorted(
                type, old.listed().values().stream().flatMap(Optional::stream).toList());
        Listing come = sorted(
                type,
                old.listed().keySet().stream()
                        .flatMap(path -> Optional.ofNullable(byPath.get(path)).stream())
                        .toList());
        return new Listing(
                mended(old.listing().entries(), gone.entries(), come.entries(), ORDER),
                mended(old.listing().furtherIds(), gone.furtherIds(), come.furtherIds(), FURTHER_ORDER));
    }

    private Listing sorted(String type, Collection<Summary> documents) {
        String holder = types.find(type).map(ResourceType::documentType).orElse(type);
        List<Entry> entries = new ArrayList<>();
        List<FurtherId> further = new ArrayList<>();
        for (Summary summary : documents) {
            if (summary.ref().type().equals(holder)) {
                entries.addAll(holder.equals(type) ? List.of(summary.entry()) : summary.entries());
                further.addAll(summary.furtherIds());
            }
        }
        entries.removeIf(entry -> !entry.ref().type().equals(type));
        entries.sort(ORDER);
        further.removeIf(id -> !id.owner().type().equals(type));
        further.sort(FURTHER_ORDER);
        return new Listing(Collections.unmodifiableList(entries), further);
    }

    /** All lists are sorted. Values that the order cannot tell apart are of one file, and so go together. */
    private static <T> List<T> mended(List<T> old, List<T> gone, List<T> come, Comparator<T> order) {
        List<T> kept = new ArrayList<>(old.size());
        int next = 0;
        for (T value : gone) {
            int place = Math.max(next, placeOf(value, old, order));
            kept.addAll(old.subList(next, place));
            next = place + 1;
        }
        kept.addAll(old.subList(next, old.size()));

        List<T> all = new ArrayList<>(kept.size() + come.size());
        next = 0;
        for (T value : come) {
            int place = placeOf(value, kept, order);
            all.addAll(kept.subList(next, place));
            all.add(value);
            next = place;
        }
        all.addAll(kept.subList(next, kept.size()));
        return Collections.unmodifiableList(all);
    }

    private static <T> int placeOf(T value, List<T> sorted, Comparator<T> order) {
        return countBefore(sorted, other -> order.compare(other, value) < 0);
    }

    /** The length of a list's first part, for all of which a test holds, and for none after. */
    private static <T> int countBefore(List<T> sorted, Predicate<T> test) {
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
}
