package org.inlay.versions.types;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EEnumLiteral;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Project;
import org.inlay.core.internal.model.FormerNames;

/**
 * Matches the members of two versions of a project's own metamodel, class or enumeration. Comparing and merging both
 * use it, so that they agree on what was renamed.
 */
public final class TypeMatcher {

    private final Project before;
    private final Project after;
    /** The renames whose records only the later version has. */
    private final ElementHistory added;
    /** The added renames, after taking back those whose records only the earlier version has. */
    private final ElementHistory withUndone;

    public TypeMatcher(Project before, Project after) {
        this.before = before;
        this.after = after;
        added = ElementHistory.onlyIn(after, before);
        withUndone = added.afterUndoing(ElementHistory.onlyIn(before, after));
    }

    /**
     * Returns the later version of each element that has one. It has a rename record, or the same name, or lists the
     * old one among its former names. Failing that, it stands in the old one's place and is otherwise alike. A
     * field or literal must then also have kept its values, since it may have been added where another was removed.
     */
    public Map<ENamedElement, ENamedElement> match(
            List<? extends ENamedElement> earlier, List<? extends ENamedElement> later) {
        List<String> oldNames = names(earlier);
        List<String> newNames = names(later);
        List<BiPredicate<ENamedElement, ENamedElement>> rules = List.of(
                // Records come before names, since another element may have taken over the old name. One that the later
                // version lacks may only have been cleared away, so it needs the same place to outweigh a name.
                (old, now) -> earlier.indexOf(old) == later.indexOf(now) && withUndone.leads(old, now),
                added::leads,
                (old, now) -> old.getName().equals(now.getName()),
                (old, now) -> FormerNames.find(List.of(now), spellingOf(old)).isPresent(),
                withUndone::leads,
                (old, now) -> keptBefore(old, oldNames, newNames) == keptBefore(now, newNames, oldNames)
                        && areAlike(old, now)
                        && (old instanceof EClassifier || StoredValues.areKept(before, old, after, now)));
        List<ENamedElement> gone = new ArrayList<>(earlier);
        List<ENamedElement> come = new ArrayList<>(later);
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

    /** The name by which documents know an element. */
    public static String spellingOf(ENamedElement element) {
        return element instanceof EEnumLiteral literal ? literal.getLiteral() : element.getName();
    }

    /** The name for a removed element, when another has taken over its own. */
    public static String nameOfRemoved(ENamedElement element) {
        return element.getName() + "_removed";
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

    /** Two classes or enumerations are alike if they are in one metamodel and share at least half of their members. */
    private boolean areAlike(ENamedElement old, ENamedElement now) {
        if (old.eClass() != now.eClass()) {
            return false;
        }
        if (old instanceof EStructuralFeature field && now instanceof EStructuralFeature other) {
            return field.isMany() == other.isMany()
                    && Objects.equals(field.getDefaultValueLiteral(), other.getDefaultValueLiteral())
                    && Objects.equals(
                            field.getEType().getName(), other.getEType().getName());
        }
        if (old instanceof EClassifier type && now instanceof EClassifier other) {
            return Objects.equals(
                            type.getEPackage().getNsURI(), other.getEPackage().getNsURI())
                    && 2 * match(members(old), members(now)).size()
                            >= Math.max(1, members(old).size());
        }
        return ((EEnumLiteral) old).getValue() == ((EEnumLiteral) now).getValue();
    }

    private static List<String> names(List<? extends ENamedElement> elements) {
        return elements.stream().map(ENamedElement::getName).toList();
    }
}
