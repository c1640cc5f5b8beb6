package org.inlay.core.internal.cache;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.inlay.core.Ref;

/** Results about saved documents. Each holds until its document, or something that it uses, changes. Threads may ask at once, each about another document. */
public final class DerivedCache {
    private final Map<Ref, Map<Class<?>, Object>> memos = new ConcurrentHashMap<>();
    private final Map<Ref, Map<String, List<String>>> kept = new ConcurrentHashMap<>();
    private final AtomicBoolean isUnsaved = new AtomicBoolean();

    /** A result that lasts as long as the process. */
    public <T> T memo(Ref document, Class<T> kind, Supplier<T> compute) {
        return kind.cast(find(memos, document, kind, compute::get));
    }

    /** A result that also goes into the {@link CacheFile}. */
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

    /** The cache's own table of the results that go into the file. */
    public Map<Ref, Map<String, List<String>>> kept() {
        return kept;
    }

    /** Notes that the cache file is out of date. */
    public void markUnsaved() {
        isUnsaved.set(true);
    }

    /** Returns whether the cache file is out of date, and counts it as written. */
    public boolean takeUnsaved() {
        return isUnsaved.getAndSet(false);
    }

    /** One result may ask for another, which {@code computeIfAbsent} would not allow. */
    private static <K, V> V find(Map<Ref, Map<K, V>> table, Ref document, K kind, Supplier<V> compute) {
        Map<K, V> results = table.computeIfAbsent(document.key(), key -> new HashMap<>(4));
        V known = results.get(kind);
        if (known == null) {
            known = compute.get();
            results.put(kind, known);
        }
        return known;
    }
}
