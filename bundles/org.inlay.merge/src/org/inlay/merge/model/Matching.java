package org.inlay.merge.model;

import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.internal.model.LocalNames;
import org.inlay.core.internal.model.ModelAnnotations;

/**
 * Finds the versions of each object: by its permanent number anywhere in the document, by its key in a keyed list, and
 * otherwise by aligning its list.
 */
final class Matching {
    /** An entry with another key is the renamed one if more than this share of its values is the same. */
    private static final double RENAMED = 0.5;

    private final Map<EObject, Match> matches = new IdentityHashMap<>();
    private final Map<EObject, Set<String>> leaves = new IdentityHashMap<>();
    /** Rules edit the models after they are matched, so these contents are not shared with the merge. */
    private final Contents contents = new Contents();

    private final ThreeWay<EObject> roots;

    Matching(ThreeWay<EObject> roots, MergeRules rules) {
        this.roots = roots;
        ThreeWay<Map<String, EObject>> identified = roots.map(root -> byIdentity(root, rules));
        identified.base().forEach((identity, object) -> matches.put(object, new Match(object, Optional.of(identity))));
        List<EObject> bases = ModelAnnotations.objects(roots.base());
        bases.forEach(object -> matches.computeIfAbsent(object, base -> new Match(base, Optional.empty())));
        Map<String, Match> added = new HashMap<>();
        for (Side side : Side.values()) {
            pair(root(), side, roots.on(side));
            identified.on(side).forEach((identity, object) -> {
                EObject base = identified.base().get(identity);
                pair(base != null ? of(base) : added.computeIfAbsent(identity, Matching::newMatch), side, object);
            });
        }
        bases.forEach(base -> containments(base).forEach(feature -> matchChildren(of(base), feature, rules)));
        for (Side side : Side.values()) {
            ModelAnnotations.objects(roots.on(side)).stream()
                    .filter(object -> !matches.containsKey(object))
                    .forEach(object -> pair(new Match(null, Optional.empty()), side, object));
        }
        for (EObject object : ModelAnnotations.objects(roots.ours())) {
            if (of(object).isOnBothSides()) {
                containments(object).forEach(feature -> matchAdded(of(object), feature));
            }
        }
    }

    ThreeWay<EObject> roots() {
        return roots;
    }

    Match root() {
        return of(roots.base());
    }

    /** Returns the match of an object of any version, or null for a proxy. */
    Match of(EObject object) {
        return matches.get(object);
    }

    /** Returns the matches of what an object contains in a feature. The object may be null. */
    List<Match> children(EObject object, EStructuralFeature feature) {
        return object == null
                ? List.of()
                : Contents.children(object, feature).stream().map(this::of).toList();
    }

    /** Returns what a feature's values are compared by. An object of the document counts by its match, not its name. */
    List<Object> tokens(EObject object, EStructuralFeature feature) {
        return object == null
                ? List.of()
                : Contents.values(object, feature).stream()
                        .map(value -> value instanceof EObject target && of(target) != null
                                ? of(target)
                                : Contents.ofValue(feature, value))
                        .toList();
    }

    private static Match newMatch(String identity) {
        return new Match(null, Optional.of(identity));
    }

    private static List<EStructuralFeature> containments(EObject object) {
        return Contents.features(object).stream()
                .filter(ModelAnnotations::isContainment)
                .toList();
    }

    private static Map<String, EObject> byIdentity(EObject root, MergeRules rules) {
        Map<String, EObject> objects = new LinkedHashMap<>();
        for (EObject object : ModelAnnotations.objects(root)) {
            Optional<String> identity = rules.identityOf(object)
                    .or(() -> ModelAnnotations.value(object, ModelAnnotations.Role.NUMBER)
                            .or(() -> ModelAnnotations.value(object, ModelAnnotations.Role.LOCAL_ID))
                            .map(String::valueOf));
            if (object != root && identity.isPresent()) {
                String first = object.eClass().getName() + ":" + identity.get();
                String free = first;
                for (int repeat = 2; objects.containsKey(free); repeat++) {
                    free = first + "#" + repeat;
                }
                objects.put(free, object);
            }
        }
        return objects;
    }

    private void pair(Match match, Side side, EObject object) {
        match.set(side, object);
        matches.put(object, match);
    }

    private void matchChildren(Match owner, EStructuralFeature feature, MergeRules rules) {
        ThreeWay<List<EObject>> all = owner.objectsOrBase().map(object -> Contents.children(object, feature));
        if (all.base().isEmpty()) {
            return;
        }
        ThreeWay<List<EObject>> loose = all.map(list -> list.stream()
                .filter(child -> of(child) == null || of(child).identity().isEmpty())
                .toList());
        Map<Side, int[]> origins = Contents.isKeyed(feature) || !feature.isMany() ? Map.of() : align(loose);
        for (Side side : Side.values()) {
            if (owner.on(side) == null) {
                continue;
            }
            List<EObject> own = loose.on(side);
            if (Contents.isKeyed(feature)) {
                matchByKey(loose.base(), own, side, feature);
            } else {
                for (int i = 0; i < own.size() && !loose.base().isEmpty(); i++) {
                    int origin = feature.isMany() ? origins.get(side)[i] : 0;
                    if (origin != EntryAlignment.NEW && isSameKind(loose.base().get(origin), own.get(i))) {
                        pair(of(loose.base().get(origin)), side, own.get(i));
                    }
                }
            }
            // What rules identify a thing by may follow its name, if that is edited in the text.
            matchRenamed(
                    all.base(),
                    all.on(side).stream()
                            .filter(child -> rules.identityOf(child).isPresent())
                            .toList(),
                    side);
        }
    }

    private Map<Side, int[]> align(ThreeWay<List<EObject>> lists) {
        return EntryAlignment.of(
                lists.map(list -> list.stream().map(contents::of).toList()), side -> (from, to) -> {
                    EObject base = lists.base().get(from);
                    EObject changed = lists.on(side).get(to);
                    if (!isSameKind(base, changed)) {
                        return -1;
                    }
                    String name = LocalNames.nameOf(base);
                    return !name.isEmpty() && name.equals(LocalNames.nameOf(changed)) ? 1 : likeness(base, changed);
                });
    }

    private void matchByKey(List<EObject> bases, List<EObject> own, Side side, EStructuralFeature feature) {
        Map<String, EObject> byKey = new HashMap<>();
        bases.forEach(base -> byKey.putIfAbsent(Contents.keyOf(base), base));
        for (EObject entry : own) {
            EObject base = byKey.remove(Contents.keyOf(entry));
            if (base != null && isSameKind(base, entry)) {
                pair(of(base), side, entry);
            }
        }
        if (ModelAnnotations.keyOf(feature)
                .filter(key -> key.getEType().getInstanceClass() == String.class)
                .isPresent()) {
            matchRenamed(bases, own, side);
        }
    }

    private void matchRenamed(List<EObject> bases, List<EObject> own, Side side) {
        for (int i = 0; i < own.size(); i++) {
            EObject entry = own.get(i);
            if (of(entry) == null || of(entry).base() == null && !of(entry).isOnBothSides()) {
                EObject inItsPlace = i < bases.size() ? bases.get(i) : null;
                ToDoubleFunction<EObject> likeness = base -> base == inItsPlace
                                && Contents.isKeyed(entry.eContainmentFeature())
                                && leavesOf(base).equals(leavesOf(entry))
                        ? 2
                        : likeness(base, entry);
                bases.stream()
                        .filter(base -> of(base).on(side) == null && isSameKind(base, entry))
                        .max(Comparator.comparingDouble(likeness))
                        .filter(base -> likeness.applyAsDouble(base) > RENAMED)
                        .ifPresent(base -> pair(of(base), side, entry));
            }
        }
    }

    /** Pairs what both sides have added: entries with one key, and equal entries at one place. */
    private void matchAdded(Match owner, EStructuralFeature feature) {
        Map<Object, Match> ours = added(owner.on(Side.OURS), feature);
        if (!ours.isEmpty()) {
            added(owner.on(Side.THEIRS), feature).forEach((key, theirs) -> {
                if (ours.containsKey(key) && isSameKind(ours.get(key).any(), theirs.any())) {
                    pair(ours.get(key), Side.THEIRS, theirs.any());
                }
            });
        }
    }

    private Map<Object, Match> added(EObject owner, EStructuralFeature feature) {
        Map<Object, Match> added = new HashMap<>();
        Map<Object, Integer> counts = new HashMap<>();
        Object previous = "start";
        for (Match child : children(owner, feature)) {
            if (child.base() != null) {
                previous = child;
            } else if (child.identity().isEmpty()) {
                Object key = Contents.isKeyed(feature)
                        ? Contents.keyOf(child.any())
                        : feature.isMany() ? List.of(previous, contents.of(child.any())) : "only";
                added.put(List.of(key, counts.merge(key, 1, Integer::sum)), child);
            }
        }
        return added;
    }

    private static boolean isSameKind(EObject one, EObject other) {
        return one.eClass() == other.eClass();
    }

    private double likeness(EObject one, EObject other) {
        return Contents.likeness(leavesOf(one), leavesOf(other));
    }

    private Set<String> leavesOf(EObject object) {
        return leaves.computeIfAbsent(object, Contents::leaves);
    }
}
