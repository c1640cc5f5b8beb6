package org.inlay.versions.pictures;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Something before and after a change, which may be absent on either side. */
public record Sides<T>(Optional<T> before, Optional<T> after) {
    public boolean isEmpty() {
        return before.isEmpty() && after.isEmpty();
    }

    public boolean hasBoth() {
        return before.isPresent() && after.isPresent();
    }

    /** Whether the sides are unequal, or only one is present. */
    public boolean differ() {
        return !before.equals(after);
    }

    /** What is there after the change, or else what was there before. */
    public T latest() {
        return after.or(() -> before).orElseThrow();
    }

    public Stream<T> stream() {
        return Stream.concat(before.stream(), after.stream());
    }

    public <R> Sides<R> map(Function<T, R> change) {
        return new Sides<>(before.map(change), after.map(change));
    }

    public <R> Sides<R> flatMap(Function<T, Optional<R>> change) {
        return new Sides<>(before.flatMap(change), after.flatMap(change));
    }

    /**
     * Pairs the parts of the two sides by their keys: first those that are there after the change, then the removed
     * ones.
     */
    public <K, V> Map<K, Sides<V>> match(Function<T, Map<K, V>> partsOf) {
        Sides<Map<K, V>> parts = map(partsOf);
        Map<K, Sides<V>> matched = new LinkedHashMap<>();
        Stream.concat(parts.after.stream(), parts.before.stream())
                .flatMap(side -> side.keySet().stream())
                .forEach(key -> matched.computeIfAbsent(key, first -> parts.map(side -> side.get(key))));
        return matched;
    }
}
