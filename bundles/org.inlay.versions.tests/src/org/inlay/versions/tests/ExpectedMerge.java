package org.inlay.versions.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the merge of two branches must give, worked out from their {@link ProjectFacts} alone. */
final class ExpectedMerge {
    private final ProjectFacts base;
    private final ProjectFacts main;
    private final ProjectFacts side;
    private final Set<String> keys = new TreeSet<>();
    /** The facts that the branches have changed in different ways. */
    private final Set<String> contested = new TreeSet<>();
    /** What one branch has deleted and the other has changed or begun to use, with that other branch. */
    private final Map<String, ProjectFacts> kept = new TreeMap<>();
    /** The disputes that must be listed at once. A use that is itself in dispute may count only once it is chosen. */
    private final Set<String> certain = new TreeSet<>();

    ExpectedMerge(ProjectFacts base, ProjectFacts main, ProjectFacts side) {
        this.base = base;
        this.main = main;
        this.side = side;
        Stream.of(base, main, side).forEach(facts -> keys.addAll(facts.values().keySet()));
        keys.stream()
                .filter(key -> differ(base, main, key) && differ(base, side, key) && differ(main, side, key))
                .forEach(contested::add);
        certain.addAll(contested);
        findDisputedDeletions(main, side);
        findDisputedDeletions(side, main);
    }

    private static boolean differ(ProjectFacts one, ProjectFacts other, String key) {
        return !Objects.equals(one.values().get(key), other.values().get(key));
    }

    private static boolean isWithin(String key, String mark) {
        return key.startsWith(mark + "|") || key.startsWith(mark + "/");
    }

    private void findDisputedDeletions(ProjectFacts deleter, ProjectFacts other) {
        List<String> changed =
                keys.stream().filter(key -> differ(base, other, key)).toList();
        for (String exists : base.values().keySet()) {
            if (exists.endsWith(ProjectFacts.EXISTS) && differ(base, deleter, exists) && !differ(base, other, exists)) {
                String mark = exists.substring(0, exists.length() - 1);
                for (String key : changed) {
                    boolean isUse = ("<" + mark + ">").equals(other.values().get(key));
                    // To delete a part of a deleted part is no dispute, but any change to a deleted document is.
                    boolean isChange = isWithin(key, mark) && (other.hasOwnerOf(key) || !mark.contains("/"));
                    if (isChange || isUse) {
                        kept.put(mark, other);
                    }
                    if (isChange
                            || isUse
                                    && !contested.contains(key)
                                    && (deleter.hasOwnerOf(key) || !base.hasOwnerOf(key))) {
                        certain.add(mark);
                    }
                }
            }
        }
    }

    boolean hasConflict() {
        return !contested.isEmpty() || !kept.isEmpty();
    }

    /** Whether a branch has deleted something that the other still wants. */
    boolean hasDisputedDeletionBy(ProjectFacts branch) {
        return kept.values().stream().anyMatch(keeper -> keeper != branch);
    }

    /** Checks that exactly the documents in dispute are listed. */
    void assertListed(List<String> references) {
        Set<String> possible = namesOf(Stream.concat(contested.stream(), kept.keySet().stream()));
        assertThat(references)
                .as("the conflicts, where the disputes are %s and %s", contested, kept.keySet())
                .allMatch(possible::contains);
        certain.forEach(key ->
                assertThat(references).as("the conflict over %s", key).containsAnyElementsOf(namesOf(Stream.of(key))));
    }

    private Set<String> namesOf(Stream<String> disputed) {
        return disputed.flatMap(key -> Stream.of(base, main, side)
                        .map(facts -> facts.values().get(ProjectFacts.documentOf(key) + ProjectFacts.NAME)))
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /**
     * @param chosen the branch that wins each dispute. What it has deleted against the other's wish may be there or
     *     not.
     */
    void assertMet(ProjectFacts merged, ProjectFacts chosen) {
        Set<String> all = new TreeSet<>(keys);
        all.addAll(merged.values().keySet());
        assertThat(all.stream()
                        .filter(key -> kept.entrySet().stream()
                                .noneMatch(thing -> thing.getValue() != chosen && isWithin(key, thing.getKey())))
                        .filter(key -> !Objects.equals(merged.values().get(key), valueOf(key, chosen)))
                        .map(key -> key + " is " + merged.values().get(key) + ", not " + valueOf(key, chosen)))
                .as("the wrong facts")
                .isEmpty();
        for (ProjectFacts published : List.of(base, main)) {
            published.numbers().forEach((key, number) -> {
                if (merged.hasOwnerOf(key)) {
                    assertThat(merged.numbers().get(key))
                            .as("the published %s", key)
                            .isEqualTo(number);
                }
            });
        }
        for (ProjectFacts branch : List.of(main, side)) {
            branch.orders().forEach((key, order) -> {
                List<String> now = merged.orders().getOrDefault(key, List.of());
                assertThat(now.stream().filter(order::contains).toList())
                        .as("the order of %s", key)
                        .isEqualTo(order.stream().filter(now::contains).toList());
            });
        }
    }

    private String valueOf(String key, ProjectFacts chosen) {
        ProjectFacts source = kept.entrySet().stream()
                .filter(thing -> isWithin(key, thing.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(contested.contains(key) ? chosen : differ(base, main, key) ? main : side);
        String value = source.values().get(key);
        boolean isNameTaken = key.endsWith(ProjectFacts.NAME)
                && !base.values().containsKey(key)
                && !main.values().containsKey(key)
                && main.values().containsValue(value);
        return isNameTaken ? value + "_2" : value;
    }
}
