package org.inlay.versions.diff;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.ResourceTypes;
import org.inlay.core.internal.model.FormerNames;

/**
 * Matches the classes, fields and choices of two versions of a project's own metamodels. An element that has lost its
 * name is matched by its former names, or else with a new one of the same sort in its place.
 */
final class TypePairs {
    private final Map<ENamedElement, ENamedElement> later = new HashMap<>();

    TypePairs(ResourceTypes before, ResourceTypes after) {
        for (EPackage old : before.metamodels()) {
            after.metamodels().stream()
                    .filter(now -> now != old && Objects.equals(now.getNsURI(), old.getNsURI()))
                    .findFirst()
                    .ifPresent(now -> pair(old, now));
        }
    }

    /** Returns the later version of an element, or the element itself if it has none. */
    ENamedElement later(ENamedElement element) {
        return later.getOrDefault(element, element);
    }

    static List<ENamedElement> members(ENamedElement element) {
        return element.eContents().stream()
                .filter(ENamedElement.class::isInstance)
                .map(ENamedElement.class::cast)
                .toList();
    }

    private void pair(ENamedElement old, ENamedElement now) {
        later.put(old, now);
        List<ENamedElement> olds = members(old);
        List<ENamedElement> news = members(now);
        Set<ENamedElement> free = new LinkedHashSet<>(news);
        List<BiPredicate<ENamedElement, ENamedElement>> rules = List.of(
                (was, is) -> was.getName().equals(is.getName()),
                (was, is) -> FormerNames.of(is).contains(was.getName()),
                (was, is) ->
                        olds.indexOf(was) == news.indexOf(is) && sortOf(was).equals(sortOf(is)));
        for (BiPredicate<ENamedElement, ENamedElement> rule : rules) {
            for (ENamedElement member : olds) {
                free.stream()
                        .filter(other -> !later.containsKey(member) && rule.test(member, other))
                        .findFirst()
                        .ifPresent(other -> {
                            free.remove(other);
                            pair(member, other);
                        });
            }
        }
    }

    /** Returns what a rename leaves as it is. */
    private static Object sortOf(ENamedElement element) {
        return element instanceof EStructuralFeature field
                ? field.getEType().getName() + field.isMany()
                : members(element).stream().map(ENamedElement::getName).toList();
    }
}
