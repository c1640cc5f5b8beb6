package org.inlay.core.internal.yaml;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.inlay.core.yaml.Node.Mapping;

/**
 * Finds a mapping's pairs by key. Readers accept a known key in any letter case, so the writer must find it in any case
 * too.
 */
final class MappingKeyIndex {
    private final Map<String, Integer> exact = new HashMap<>();
    private final Map<String, Integer> anyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    MappingKeyIndex(Mapping mapping) {
        for (int i = 0; i < mapping.pairs().size(); i++) {
            exact.put(mapping.pairs().get(i).name(), i);
            anyCase.putIfAbsent(mapping.pairs().get(i).name(), i);
        }
    }

    /** Returns the position of the last pair with exactly this key. */
    Optional<Integer> exactly(String key) {
        return Optional.ofNullable(exact.get(key));
    }

    Optional<Integer> find(String key) {
        return exactly(key).or(() -> Optional.ofNullable(anyCase.get(key)));
    }
}
