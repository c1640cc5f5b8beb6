package org.inlay.merge.model;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.internal.model.ModelAnnotations;

/** Decides which objects the merged document has, and which object contains each. */
final class DeletionMerge {
    /** A containment of one object. */
    record Home(Match owner, EStructuralFeature feature) {}

    private final Matching matching;
    private final UnknownKeyMerge unknownKeys;
    private final Decisions decisions;
    private final ConflictLabels labels;
    private final Map<Match, Boolean> decided = new HashMap<>();
    private final Map<Side, Set<Match>> newlyUsed = new EnumMap<>(Side.class);

    DeletionMerge(Matching matching, UnknownKeyMerge unknownKeys, Decisions decisions) {
        this.matching = matching;
        this.unknownKeys = unknownKeys;
        this.decisions = decisions;
        this.labels = new ConflictLabels(matching);
    }

    /** Whether an object stays. One that a side has deleted stays only by a choice, if the other has changed it. */
    boolean survives(Match match) {
        if (match.base() == null || match.isOnBothSides()) {
            return true;
        }
        Side keeping = match.on(Side.OURS) != null ? Side.OURS : Side.THEIRS;
        if (match.on(keeping) == null) {
            return false;
        }
        Match owner = matching.of(match.on(keeping).eContainer());
        if (isDeletedOn(keeping.other(), owner)) {
            return survives(owner);
        }
        return decided.computeIfAbsent(
                match,
                deleted -> objection(deleted, keeping)
                        .map(deed -> decisions.decide(Conflict.between(
                                        labels.id(deleted), labels.name(deleted), keeping, deed, "deleted it"))
                                == keeping)
                        .orElse(false));
    }

    Home homeOf(Match match) {
        ThreeWay<Home> homes = match.objectsOrBase().map(this::homeOfVersion);
        if (!homes.isConflict()) {
            return homes.merged();
        }
        ThreeWay<String> deeds = homes.map(home -> home == null
                ? ""
                : "moved it to " + (home.owner() == matching.root() ? "the top level" : labels.name(home.owner())));
        return homes.on(decisions.decide(
                new Conflict(labels.id(match) + "/(owner)", labels.name(match), deeds.ours(), deeds.theirs())));
    }

    private Home homeOfVersion(EObject object) {
        return object == null ? null : new Home(matching.of(object.eContainer()), object.eContainmentFeature());
    }

    private static boolean isDeletedOn(Side side, Match match) {
        return match.base() != null && match.on(side) == null;
    }

    /** Returns what a side has done that the deletion of an object would lose. */
    private Optional<String> objection(Match match, Side side) {
        if (isChanged(match, side)) {
            return Optional.of("changed it");
        }
        Set<Match> used = newlyUsed.computeIfAbsent(side, this::newlyUsedOn);
        return ModelAnnotations.objects(match.on(side)).stream()
                        .map(matching::of)
                        .anyMatch(inner -> used.contains(inner) && isDeletedOn(side.other(), inner))
                ? Optional.of("made a new reference to it")
                : Optional.empty();
    }

    /** To delete a part of an object is no change, since the deletion of the whole includes it. */
    private boolean isChanged(Match match, Side side) {
        EObject own = match.on(side);
        if (match.base() == null || !homeOfVersion(own).equals(homeOfVersion(match.base()))) {
            return true;
        }
        if (match.isOnBothSides()) {
            return false; // the other side has moved it out, with its changes
        }
        return unknownKeys.isChanged(match, side)
                || Contents.features(own).stream().anyMatch(feature -> isChanged(match, side, feature));
    }

    private boolean isChanged(Match match, Side side, EStructuralFeature feature) {
        if (!ModelAnnotations.isContainment(feature)) {
            return !matching.tokens(match.on(side), feature).equals(matching.tokens(match.base(), feature));
        }
        ThreeWay<List<Match>> children = match.objectsOrBase().map(object -> matching.children(object, feature));
        return children.on(side).stream().anyMatch(child -> isChanged(child, side))
                || !Contents.isKeyed(feature) && new OrderMerge<>(children, child -> "").isReordered(side);
    }

    /** Returns the targets of the references within the document that a side has added. */
    private Set<Match> newlyUsedOn(Side side) {
        Set<Match> used = new HashSet<>();
        for (EObject holder : ModelAnnotations.objects(matching.roots().on(side))) {
            for (EStructuralFeature feature : Contents.features(holder)) {
                if (feature instanceof EReference reference && !reference.isContainment()) {
                    List<Object> before = matching.tokens(matching.of(holder).base(), feature);
                    for (Object token : matching.tokens(holder, feature)) {
                        if (token instanceof Match target && !before.contains(target)) {
                            used.add(target);
                        }
                    }
                }
            }
        }
        return used;
    }
}
