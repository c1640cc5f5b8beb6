package org.inlay.versions.types;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import org.eclipse.emf.ecore.EEnumLiteral;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.internal.model.FormerNames;

/**
 * Matches the members of two versions of a project's own metamodel, class or enumeration. Comparing and merging both
 * use it, so that they agree on what was renamed.
 */
public final class TypeMatcher {

    private TypeMatcher() {}

    /**
     * Returns the later version of each element that has one. It has the same name, or lists the old one among its
     * former names, or stands in the old one's place and is otherwise alike. Where more alike elements went than came,
     * nothing tells which of them was renamed, so none is matched.
     */
    public static Map<ENamedElement, ENamedElement> match(
            List<? extends ENamedElement> before, List<? extends ENamedElement> after) {
        List<String> oldNames = names(before);
        List<String> newNames = names(after);
        List<ENamedElement> gone = new ArrayList<>(before);
        List<ENamedElement> come = new ArrayList<>(after);
        BiPredicate<ENamedElement, ENamedElement> couldBe = (old, now) ->
                areAlike(old, now) && keptBefore(old, oldNames, newNames) == keptBefore(now, newNames, oldNames);
        List<BiPredicate<ENamedElement, ENamedElement>> rules = List.of(
                (old, now) -> old.getName().equals(now.getName()),
                (old, now) -> FormerNames.find(List.of(now), old.getName()).isPresent(),
                (old, now) -> couldBe.test(old, now)
                        && gone.stream()
                                        .filter(other -> couldBe.test(other, now))
                                        .count()
                                <= come.stream()
                                        .filter(other -> couldBe.test(old, other))
                                        .count());
        Map<ENamedElement, ENamedElement> matches = new LinkedHashMap<>();
        for (BiPredicate<ENamedElement, ENamedElement> rule : rules) {
            for (ENamedElement old : List.copyOf(gone)) {
                come.stream().filter(now -> rule.test(old, now)).findFirst().ifPresent(now -> {
                    gone.remove(old);
                    come.remove(now);
                    matches.put(old, now);
                });
            }
        }
        return matches;
    }

    /** The classes and enumerations of a metamodel, the fields of a class, or the choices of an enumeration. */
    public static List<ENamedElement> members(ENamedElement element) {
        return element.eContents().stream()
                .filter(ENamedElement.class::isInstance)
                .map(ENamedElement.class::cast)
                .toList();
    }

    /** Counts the elements before one that the other version has too. */
    private static long keptBefore(ENamedElement element, List<String> names, List<String> others) {
        return names.stream()
                .takeWhile(name -> !name.equals(element.getName()))
                .filter(others::contains)
                .count();
    }

    private static boolean areAlike(ENamedElement old, ENamedElement now) {
        if (old.eClass() != now.eClass()) {
            return false;
        }
        if (old instanceof EStructuralFeature field && now instanceof EStructuralFeature other) {
            return field.isMany() == other.isMany()
                    && Objects.equals(field.getDefaultValueLiteral(), other.getDefaultValueLiteral())
                    && Objects.equals(
                            field.getEType().getName(), other.getEType().getName());
        }
        return old instanceof EEnumLiteral literal
                ? literal.getValue() == ((EEnumLiteral) now).getValue()
                : !Collections.disjoint(names(members(old)), names(members(now)));
    }

    private static List<String> names(List<? extends ENamedElement> elements) {
        return elements.stream().map(ENamedElement::getName).toList();
    }
}
