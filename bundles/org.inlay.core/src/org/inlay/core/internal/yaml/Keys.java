package org.inlay.core.internal.yaml;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.inlay.core.yaml.Node.Mapping;

/** Finds a mapping's pairs by key. Readers take a known key in any letter case, so the writer has to find it in any. */
final class Keys {
    private final Map<String, Integer> exact = new HashMap<>();
    private final Map<String, Integer> anyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    Keys(Mapping mapping) {
        for (int i = 0; i < mapping.pairs().size(); i++) {
            exact.put(mapping.pairs().get(i).name(), i);
            anyCase.putIfAbsent(mapping.pairs().get(i).name(), i);
        }
    }

    /** The position of the last pair with this very key. */
    Optional<Integer> exactly(String key) {
        return Optional.ofNullable(exact.get(key));
    }

    Optional<Integer> find(String key) {
        return exactly(key).or(() -> Optional.ofNullable(anyCase.get(key)));
    }
}
