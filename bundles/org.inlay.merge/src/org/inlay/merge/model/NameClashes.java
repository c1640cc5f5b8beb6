package org.inlay.merge.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Names;
import org.inlay.core.internal.model.LocalNames;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.problems.Wording;

/** Finds the names and keys that the two sides have given to different things, and lets one thing keep each. */
final class NameClashes {
    /**
     * @param scope the owner of a keyed list, or the attribute for a part's name, which counts in the whole document
     */
    private record Name(Object scope, EStructuralFeature list, String text) {}

    private final Map<Match, EObject> merged;
    private final Decisions decisions;
    private final ConflictLabels labels;

    NameClashes(Map<Match, EObject> merged, Decisions decisions, ConflictLabels labels) {
        this.merged = merged;
        this.decisions = decisions;
        this.labels = labels;
    }

    void settle() {
        Map<Name, Match> owners = new HashMap<>();
        for (Match match : List.copyOf(merged.keySet())) {
            EObject object = merged.get(match);
            Optional<EAttribute> attribute = object == null ? Optional.empty() : attributeOf(object);
            if (attribute.isPresent() && object.eGet(attribute.get()) != null) {
                Match other = owners.putIfAbsent(nameOf(object, attribute.get()), match);
                if (other != null && merged.containsKey(other)) {
                    settle(other, match);
                }
            }
        }
    }

    private static Optional<EAttribute> attributeOf(EObject object) {
        return object.eContainer() == null
                ? Optional.empty()
                : ModelAnnotations.keyOf(object.eContainmentFeature())
                        .or(() -> ModelAnnotations.attribute(object.eClass(), ModelAnnotations.Role.NAME));
    }

    private static Name nameOf(EObject object, EAttribute attribute) {
        String text = String.valueOf(object.eGet(attribute));
        return Contents.isKeyed(object.eContainmentFeature())
                ? new Name(object.eContainer(), object.eContainmentFeature(), text)
                : new Name(attribute, null, Names.key(text));
    }

    private void settle(Match one, Match other) {
        Optional<Side> side = namingSide(one);
        if (side.isEmpty() || !namingSide(other).equals(side.map(Side::other))) {
            return; // one side had both names already, and the merge is not to blame
        }
        EObject object = merged.get(one);
        EAttribute attribute = attributeOf(object).orElseThrow();
        String name = String.valueOf(object.eGet(attribute));
        Side winner = decisions.decide(Conflict.between(
                Stream.of(one, other).map(labels::id).sorted().collect(Collectors.joining("=")),
                "the name " + Wording.quote(name),
                side.get(),
                deed(one),
                deed(other)));
        Match loser = winner == side.get() ? other : one;
        EObject renamed = merged.get(loser);
        if (loser.base() != null) {
            renamed.eSet(attribute, loser.base().eGet(attribute));
        } else if (Contents.isKeyed(renamed.eContainmentFeature())) {
            merged.values().removeAll(ModelAnnotations.objects(renamed));
            EcoreUtil.remove(renamed);
        } else {
            renamed.eUnset(attribute);
        }
    }

    private String deed(Match match) {
        return "gave it to "
                + (match.base() == null
                        ? "a new " + LocalNames.nounFor(match.any().eClass())
                        : labels.name(match));
    }

    /** Returns the side that has an object under its merged name, if only one does. */
    private Optional<Side> namingSide(Match match) {
        EObject object = merged.get(match);
        EAttribute attribute = attributeOf(object).orElseThrow();
        List<Side> sides = Stream.of(Side.values())
                .filter(side -> match.on(side) != null
                        && object.eGet(attribute).equals(match.on(side).eGet(attribute)))
                .toList();
        return sides.size() == 1 ? Optional.of(sides.get(0)) : Optional.empty();
    }
}
