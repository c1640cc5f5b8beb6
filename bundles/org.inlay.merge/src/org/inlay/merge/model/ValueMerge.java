package org.inlay.merge.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.internal.model.ModelAnnotations;

/** Merges the features that contain no object: attributes and references, single or in lists. */
final class ValueMerge {
    /** An entry that a side has put after an entry of the base. It is equal for both sides if they did the same. */
    private record Inserted(int after, Object token, int repeat) {}

    private final Matching matching;
    private final Decisions decisions;
    private final ConflictLabels labels;

    ValueMerge(Matching matching, Decisions decisions) {
        this.matching = matching;
        this.decisions = decisions;
        this.labels = new ConflictLabels(matching);
    }

    /** Returns the merged values, which come from the three models. It is empty if the feature is not to be set. */
    Optional<List<?>> merge(Match match, ThreeWay<EObject> owners, EStructuralFeature feature) {
        ThreeWay<Optional<List<Object>>> tokens = owners.map(owner -> owner != null && owner.eIsSet(feature)
                ? Optional.of(matching.tokens(owner, feature))
                : Optional.empty());
        Side side = tokens.changedSide();
        if (tokens.isConflict()) {
            if (feature.isMany() && (feature.isUnique() || owners.base() != null)) {
                return Optional.of(mergeLists(match, owners, feature));
            }
            side = byRole(owners, feature)
                    .orElseGet(() -> decisions.decide(new Conflict(
                            labels.id(match, feature),
                            labels.name(match, feature),
                            ConflictLabels.deed(owners.ours(), feature),
                            ConflictLabels.deed(owners.theirs(), feature))));
        }
        EObject owner = owners.on(side);
        return tokens.on(side).map(set -> Contents.values(owner, feature));
    }

    /** A counter takes the greater value. If both sides have given a thing its derived id, either will do. */
    private static Optional<Side> byRole(ThreeWay<EObject> owners, EStructuralFeature feature) {
        ModelAnnotations.Role role = ModelAnnotations.role(feature).orElse(null);
        boolean isNewId = role == ModelAnnotations.Role.DERIVED_ID
                && (owners.base() == null || !owners.base().eIsSet(feature));
        if ((isNewId || role == ModelAnnotations.Role.NEXT_NUMBER)
                && owners.ours().eGet(feature) instanceof Integer ours
                && owners.theirs().eGet(feature) instanceof Integer theirs) {
            Side greater = ours > theirs ? Side.OURS : Side.THEIRS;
            return Optional.of(isNewId ? greater.other() : greater);
        }
        return Optional.empty();
    }

    private List<?> mergeLists(Match match, ThreeWay<EObject> owners, EStructuralFeature feature) {
        ThreeWay<List<Object>> tokens = owners.map(owner -> matching.tokens(owner, feature));
        Map<Object, Object> values = new HashMap<>();
        owners.stream().filter(Objects::nonNull).forEach(owner -> {
            Iterator<?> value = Contents.values(owner, feature).iterator();
            matching.tokens(owner, feature).forEach(token -> values.put(token, value.next()));
        });
        Function<Object, String> text = token -> Contents.textOf(feature, values.get(token));
        boolean isSet = feature.isUnique()
                && tokens.stream().allMatch(list -> Set.copyOf(list).size() == list.size());
        return (isSet ? mergeSets(tokens, text) : mergeSequences(match, feature, tokens, text))
                .stream().map(values::get).toList();
    }

    private static List<Object> mergeSets(ThreeWay<List<Object>> tokens, Function<Object, String> text) {
        ThreeWay<Set<Object>> sets = tokens.map(Set::copyOf);
        return new OrderMerge<>(tokens, text)
                .merge(token -> Optional.empty()).stream()
                        .filter(token -> sets.map(set -> set.contains(token)).merged())
                        .toList();
    }

    private List<Object> mergeSequences(
            Match match, EStructuralFeature feature, ThreeWay<List<Object>> tokens, Function<Object, String> text) {
        Map<Side, int[]> origins = EntryAlignment.of(tokens, side -> (from, to) -> 0);
        Map<Object, Object> base =
                entries(IntStream.range(0, tokens.base().size()).toArray(), tokens.base());
        ThreeWay<Map<Object, Object>> entries = new ThreeWay<>(
                base,
                entries(origins.get(Side.OURS), tokens.ours()),
                entries(origins.get(Side.THEIRS), tokens.theirs()));
        Function<Object, Conflict> conflict = entry -> {
            ThreeWay<String> deeds = entries.map(
                    all -> all.containsKey(entry) ? "set it to " + text.apply(all.get(entry)) : "deleted it");
            return new Conflict(
                    labels.id(match, feature) + "[" + entry + "]",
                    labels.name(match, feature) + ", entry " + ((Integer) entry + 1),
                    deeds.ours(),
                    deeds.theirs());
        };
        List<Object> merged = new ArrayList<>();
        for (Object entry : new OrderMerge<>(
                        entries.map(all -> List.copyOf(all.keySet())),
                        key -> text.apply(key instanceof Inserted added ? added.token() : base.get(key)))
                .merge(moved -> Optional.empty())) {
            ThreeWay<Object> token = entries.map(all -> all.get(entry));
            Optional.ofNullable(token.isConflict() ? token.on(decisions.decide(conflict.apply(entry))) : token.merged())
                    .ifPresent(merged::add);
        }
        return merged;
    }

    /** Returns a list's tokens by what identifies each: its index in the base, or an {@link Inserted}. */
    private static Map<Object, Object> entries(int[] origins, List<Object> tokens) {
        Map<Object, Object> entries = new LinkedHashMap<>();
        Map<Inserted, Integer> repeats = new HashMap<>();
        int after = EntryAlignment.NEW;
        for (int i = 0; i < origins.length; i++) {
            Object token = tokens.get(i);
            if (origins[i] == EntryAlignment.NEW) {
                int repeat = repeats.merge(new Inserted(after, token, 0), 1, Integer::sum);
                entries.put(new Inserted(after, token, repeat), token);
            } else {
                after = origins[i];
                entries.put(after, token);
            }
        }
        return entries;
    }
}
