package org.inlay.merge.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.internal.model.LocalNames;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.Proxies;
import org.inlay.core.problems.Refusal;

/** Builds the merged model from the matched objects of the three versions. */
final class ModelMerge {
    /** A reference that is set when all objects exist. The targets belong to the three models, or are proxies. */
    private record PendingReference(EObject holder, EStructuralFeature feature, List<?> targets) {}

    private final Matching matching;
    private final DeletionMerge deletions;
    private final Decisions decisions;
    private final ConflictLabels labels;
    private final ValueMerge values;
    private final Contents contents = new Contents();
    private final Map<Match, EObject> merged = new LinkedHashMap<>();
    private final List<PendingReference> references = new ArrayList<>();

    ModelMerge(Matching matching, DeletionMerge deletions, Decisions decisions) {
        this.matching = matching;
        this.deletions = deletions;
        this.decisions = decisions;
        this.labels = new ConflictLabels(matching);
        this.values = new ValueMerge(matching, decisions);
    }

    /** @throws Refusal if the moves of the two sides leave an object with no place */
    EObject merge() {
        EObject root = build(matching.root(), Optional.empty());
        for (EObject base : ModelAnnotations.objects(matching.roots().base())) {
            Match match = matching.of(base);
            if (match.identity().isPresent() && match.isOnBothSides() && !merged.containsKey(match)) {
                throw Refusal.of("the moves leave no place for the " + labels.name(match));
            }
        }
        new NameClashes(merged, decisions, labels).settle();
        references.forEach(this::resolve);
        return root;
    }

    /** Returns the object of the merged model for each match that has one. */
    Map<Match, EObject> mergedObjects() {
        return merged;
    }

    /** @param chosen the side to take the whole object from */
    private EObject build(Match match, Optional<Side> chosen) {
        Optional<Side> only = chosen.filter(side -> match.base() == null).or(() -> chooseBetweenTwins(match));
        ThreeWay<EObject> owners =
                only.map(match::on).map(own -> new ThreeWay<>(null, own, own)).orElseGet(match::objectsOrBase);
        EObject result = EcoreUtil.create(match.any().eClass());
        merged.put(match, result);
        for (EStructuralFeature feature : Contents.features(match.any())) {
            if (ModelAnnotations.isContainment(feature)) {
                Optional<Side> from = only.or(() -> chooseBetweenNewLists(match, feature));
                List<EObject> children = new ArrayList<>();
                for (Match child : from.map(side -> matching.children(match.on(side), feature))
                        .orElseGet(() -> children(match, feature))) {
                    if (!merged.containsKey(child)) {
                        children.add(build(child, from));
                    }
                }
                if (!children.isEmpty()
                        || owners.map(owner -> owner != null && owner.eIsSet(feature))
                                        .merged()
                                && feature.isUnsettable()) {
                    set(result, feature, children);
                }
            } else if (feature instanceof EReference) {
                values.merge(match, owners, feature)
                        .ifPresent(targets -> references.add(new PendingReference(result, feature, targets)));
            } else {
                values.merge(match, owners, feature).ifPresent(list -> set(result, feature, list));
            }
        }
        return result;
    }

    /** Two new things with one permanent number are not one thing, so their fields are not mixed. */
    private Optional<Side> chooseBetweenTwins(Match match) {
        if (match.base() != null
                || match.identity().isEmpty()
                || !match.isOnBothSides()
                || contents.of(match.on(Side.OURS)).equals(contents.of(match.on(Side.THEIRS)))) {
            return Optional.empty();
        }
        String deed = "added it, with different content";
        return Optional.of(decisions.decide(new Conflict(labels.id(match), labels.name(match), deed, deed)));
    }

    /**
     * If both sides have added the owner, its list is one value. Two walks are not to be played one after the other.
     */
    private Optional<Side> chooseBetweenNewLists(Match match, EStructuralFeature feature) {
        if (match.base() != null
                || !feature.isMany()
                || Contents.isKeyed(feature)
                || !match.objects()
                        .map(owner -> matching.children(owner, feature))
                        .isConflict()) {
            return Optional.empty();
        }
        return Optional.of(decideOn(match, feature));
    }

    private Side decideOn(Match match, EStructuralFeature feature) {
        String ours = ConflictLabels.deed(match.on(Side.OURS), feature);
        String theirs = ConflictLabels.deed(match.on(Side.THEIRS), feature);
        String remark = ours.equals(theirs) ? ", but differently" : "";
        return decisions.decide(
                new Conflict(labels.id(match, feature), labels.name(match, feature), ours + remark, theirs + remark));
    }

    private List<Match> children(Match owner, EStructuralFeature feature) {
        ThreeWay<List<Match>> lists = owner.objectsOrBase().map(object -> matching.children(object, feature));
        if (!feature.isMany()) {
            if (lists.isConflict()) {
                return lists.on(decideOn(owner, feature));
            }
            boolean isKept = lists.base().stream().anyMatch(deletions::survives);
            return isKept
                    ? lists.base()
                    : lists.merged().stream().filter(deletions::survives).toList();
        }
        DeletionMerge.Home home = new DeletionMerge.Home(owner, feature);
        Predicate<Match> belongs =
                child -> deletions.survives(child) && deletions.homeOf(child).equals(home);
        return new OrderMerge<>(lists, this::sortKey)
                        .merge(child -> Contents.isKeyed(feature) ? Optional.empty() : Optional.of(decideOnMove(child)))
                        .stream()
                        .filter(belongs)
                        .toList();
    }

    private Side decideOnMove(Match child) {
        ThreeWay<String> deeds = child.objects()
                .map(own -> "moved it to place "
                        + (Contents.children(own.eContainer(), own.eContainmentFeature())
                                        .indexOf(own)
                                + 1));
        return decisions.decide(
                new Conflict(labels.id(child) + "/(order)", labels.name(child), deeds.ours(), deeds.theirs()));
    }

    /** Numbers sort by their length first, so that new parts stay in the order of their numbers. */
    private String sortKey(Match match) {
        EObject object = match.any();
        return match.identity()
                .map(identity -> (char) identity.length() + identity)
                .orElseGet(() -> Contents.isKeyed(object.eContainmentFeature())
                        ? Contents.keyOf(object)
                        : contents.of(object).toString());
    }

    /**
     * A reference to what has been deleted is cleared. If it is required, its holder goes too, as a connection does.
     */
    private void resolve(PendingReference reference) {
        EStructuralFeature feature = reference.feature();
        List<EObject> targets = new ArrayList<>();
        for (Object value : reference.targets()) {
            EObject target = (EObject) value;
            Match match = matching.of(target);
            if (match == null || merged.containsKey(match)) {
                targets.add(match == null ? target : merged.get(match));
            } else if (feature.isRequired() && !feature.isMany()) {
                EObject holder = reference.holder();
                if (holder.eContainer() != null && holder.eContainmentFeature().isMany()) {
                    EcoreUtil.remove(holder);
                } else {
                    targets.add(Proxies.local(target.eClass(), LocalNames.nameOf(target)));
                }
            }
        }
        if (!targets.isEmpty() || reference.targets().isEmpty()) {
            set(reference.holder(), feature, targets);
        }
    }

    private static void set(EObject object, EStructuralFeature feature, List<?> list) {
        object.eSet(feature, feature.isMany() ? list : list.isEmpty() ? null : list.get(0));
    }
}
