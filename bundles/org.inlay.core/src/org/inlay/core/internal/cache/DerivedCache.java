package org.inlay.core.internal.cache;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.inlay.core.Ref;

/**
 * Caches results about saved documents. A result is valid until its document, or something that the document uses,
 * changes. Several threads may use the cache at once, each for a different document.
 */
public final class DerivedCache {
    /** Holds the results that concern no single document. No document has an empty type. */
    private static final Ref PROJECT = new Ref("", "");

    private final Map<Ref, Map<Class<?>, Object>> memos = new ConcurrentHashMap<>();
    private final Map<Ref, Map<String, List<String>>> kept = new ConcurrentHashMap<>();

    private final AtomicBoolean isUnsaved = new AtomicBoolean();

    /** Returns a result that is cached in memory only. */
    public <T> T memo(Ref document, Class<T> kind, Supplier<T> compute) {
        return kind.cast(find(memos, document, kind, compute::get));
    }

    /** Returns a result that is also stored in the {@link CacheFile}. */
    public List<String> keep(Ref document, String kind, Supplier<List<String>> compute) {
        return find(kept, document, kind, () -> {
            markUnsaved();
            return List.copyOf(compute.get());
        });
    }

    public boolean hasResultsFor(Ref document) {
        return kept.containsKey(document.key()) || memos.containsKey(document.key());
    }

    public void forget(Collection<Ref> documents) {
        documents.stream().map(Ref::key).forEach(key -> {
            memos.remove(key);

            kept.remove(key);
        });
    }

    public void forgetMemos() {
        memos.clear();
    }

    /** Returns the live, modifiable table of the results that are stored in the cache file. */
    public Map<Ref, Map<String, List<String>>> kept() {
        return kept;
    }

    /** Notes that the cache file is out of date. */
    public void markUnsaved() {
        isUnsaved.set(true);
    }

    /** Returns whether the cache file is out of date, and counts it as written. */
    public boolean getAndClearUnsaved() {
        return isUnsaved.getAndSet(false);
    }

    /** Avoids {@code computeIfAbsent} for the result, since computing one result may request another. */
    private static <K, V> V find(Map<Ref, Map<K, V>> table, Ref document, K kind, Supplier<V> compute) {
        Map<K, V> results = table.computeIfAbsent(document.key(), key -> new HashMap<>(4));
        V known = results.get(kind);
        if (known == null) {
            known = compute.get();
            results.put(kind, known);
        }
        return known;
    }

    /** Returns a result that concerns no single document, or nothing. */
    public List<String> recall(String key) {
        return kept.getOrDefault(PROJECT, Map.of()).getOrDefault(key, List.of());
    }

    public void remember(String key, List<String> texts) {
        if (!texts.equals(recall(key))) {
            kept.computeIfAbsent(PROJECT, first -> new HashMap<>()).put(key, List.copyOf(texts));
            markUnsaved();
        }
    }
}
