package org.inlay.core.internal;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.inlay.core.Ref;

/**
 * Results about saved documents, each of which holds until its document, or something that it uses, changes. Threads may
 * ask at once, each about another document.
 */
public final class Memos {
    private final Map<Ref, Map<Class<?>, Object>> live = new ConcurrentHashMap<>();
    private final Map<Ref, Map<String, List<String>>> kept = new ConcurrentHashMap<>();
    private final AtomicInteger additions = new AtomicInteger();

    /** For as long as the process lives. */
    public <T> T live(Ref document, Class<T> kind, Supplier<T> compute) {
        return kind.cast(find(live, document, kind, compute::get));
    }

    /** Also from one run to the next. */
    public List<String> kept(Ref document, String kind, Supplier<List<String>> compute) {
        return find(kept, document, kind, () -> {
            additions.incrementAndGet();
            return List.copyOf(compute.get());
        });
    }

    /** Whether there is any result about a document. */
    boolean knows(Ref document) {
        Ref key = FileIndex.key(document);
        return kept.containsKey(key) || live.containsKey(key);
    }

    public void forget(Collection<Ref> documents) {
        documents.stream().map(FileIndex::key).forEach(key -> {
            live.remove(key);
            kept.remove(key);
        });
    }

    public void forgetLive() {
        live.clear();
    }

    public void forgetKept() {
        kept.clear();
    }

    /** Counts the results that there have been to keep. */
    int additions() {
        return additions.get();
    }

    Map<Ref, Map<String, List<String>>> kept() {
        return kept;
    }

    /** One result may ask for another, which {@code computeIfAbsent} would not allow. */
    private static <K, V> V find(Map<Ref, Map<K, V>> table, Ref document, K kind, Supplier<V> compute) {
        Map<K, V> results = table.computeIfAbsent(FileIndex.key(document), key -> new HashMap<>(4));
        V known = results.get(kind);
        if (known == null) {
            known = compute.get();
            results.put(kind, known);
        }
        return known;
    }
}
