package org.inlay.merge.model;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.eclipse.emf.ecore.EObject;

/**
 * Works out which unknown keys the merged text must have. They are in no model, so only the merge of texts carries
 * them.
 */
final class UnknownKeyMerge {
    /** @param preferred the side whose words are taken where both have changed the same ones */
    record Outcome(Set<Map.Entry<String, Object>> keys, Side preferred) {}

    private final Map<EObject, Map<String, Object>> keys = new IdentityHashMap<>();
    private final ConflictLabels labels;

    UnknownKeyMerge(ThreeWay<DocumentVersion> versions, Matching matching) {
        versions.stream().forEach(version -> keys.putAll(version.unknownKeys()));
        labels = new ConflictLabels(matching);
    }

    boolean isChanged(Match match, Side side) {
        return keysOf(match).isChangedOn(side);
    }

    /** All keys in dispute are one conflict, since a text is merged in favour of one side. */
    Outcome merge(Map<Match, EObject> merged, Decisions decisions) {
        List<Map.Entry<String, ThreeWay<Object>>> all = new ArrayList<>();
        SortedSet<String> disputed = new TreeSet<>();
        for (Match match : keys.isEmpty() ? Set.<Match>of() : merged.keySet()) {
            ThreeWay<Map<String, Object>> own = keysOf(match);
            own.stream().flatMap(map -> map.keySet().stream()).distinct().forEach(name -> {
                ThreeWay<Object> value = own.map(map -> map.get(name));
                all.add(Map.entry(name, value));
                if (value.isConflict()) {
                    disputed.add(labels.within(match, name));
                }
            });
        }
        Side preferred = disputed.isEmpty()
                ? Side.OURS
                : decisions.decide(
                        new Conflict("unknown-keys", String.join("; ", disputed), "changed it", "changed it"));
        Set<Map.Entry<String, Object>> expected = new HashSet<>();
        for (Map.Entry<String, ThreeWay<Object>> key : all) {
            ThreeWay<Object> value = key.getValue();
            Optional.ofNullable(value.isConflict() ? value.on(preferred) : value.merged())
                    .ifPresent(content -> expected.add(Map.entry(key.getKey(), content)));
        }
        return new Outcome(expected, preferred);
    }

    private ThreeWay<Map<String, Object>> keysOf(Match match) {
        return match.objectsOrBase().map(object -> keys.getOrDefault(object, Map.of()));
    }
}
