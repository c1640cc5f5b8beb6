package org.inlay.crossfire.importing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.inlay.sprites.imports.ImportMergeBase;

/**
 * Merges an archetype's keys three-way. A key is identified by its first word and, if that word repeats, by its
 * occurrence.
 */
final class KeyMerge {
    private static final String ALL_KEYS_ENTRY = "keys";
    private static final String KEY_ENTRY_PREFIX = "key ";

    private KeyMerge() {}

    /** @param keys the project's keys, which are modified in place */
    static void run(List<String> keys, List<String> given, ImportMergeBase base) {
        Map<String, String> ours = byName(keys);
        Map<String, String> theirs = byName(given);
        base.record(ALL_KEYS_ENTRY, ImportMergeBase.hash(given));
        theirs.forEach((name, text) -> base.record(KEY_ENTRY_PREFIX + name, hash(text)));
        List<String> merged = given;
        // If the artist has not changed the keys, they take the tree's order too.
        if (!ImportMergeBase.hash(List.copyOf(keys)).equals(base.baseEntries().get(ALL_KEYS_ENTRY))) {
            List<String> order = new ArrayList<>(ours.keySet());
            int next = 0;
            for (String name : theirs.keySet()) {
                if (!order.contains(name)) {
                    order.add(next, name);
                }
                next = order.indexOf(name) + 1;
            }
            merged = order.stream()
                    .map(name -> {
                        String hash = hash(theirs.get(name));
                        return (base.shouldTakeSource(
                                                "the key " + name,
                                                base.baseValue(KEY_ENTRY_PREFIX + name, hash),
                                                hash(ours.get(name)),
                                                hash)
                                        ? theirs
                                        : ours)
                                .get(name);
                    })
                    .filter(Objects::nonNull)
                    .toList();
        }
        if (!merged.equals(keys)) {
            keys.clear();
            keys.addAll(merged);
        }
    }

    private static Map<String, String> byName(List<String> keys) {
        Map<String, Integer> counts = new HashMap<>();
        Map<String, String> named = new LinkedHashMap<>();
        for (String key : keys) {
            String word = key.lines()
                    .findFirst()
                    .orElse("")
                    .strip()
                    .replace('\t', ' ')
                    .split(" ", 2)[0]
                    .toLowerCase(Locale.ROOT);
            int count = counts.merge(word, 1, Integer::sum);
            named.put(count == 1 ? word : word + "#" + count, key);
        }
        return named;
    }

    private static String hash(String key) {
        return key == null ? ImportMergeBase.NONE : ImportMergeBase.hash(key);
    }
}
