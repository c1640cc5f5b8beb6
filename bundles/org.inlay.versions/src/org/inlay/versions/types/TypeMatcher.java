package org.inlay.versions.types;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EEnumLiteral;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Project;
import org.inlay.core.internal.files.RenameRecord;
import org.inlay.core.internal.model.FormerNames;

/**
 * Matches the members of two versions of a project's own metamodel, class or enumeration. Comparing and merging both
 * use it, so that they agree on what was renamed.
 */
public final class TypeMatcher {

    private final Project before;
    private final Project after;
    /** The names that each name was changed to on the way from the one version to the other. Read on first use. */
    private Map<String, List<String>> recorded;

    public TypeMatcher(Project before, Project after) {
        this.before = before;
        this.after = after;
    }

    /**
     * Returns the later version of each element that has one. It has the same name, or lists the old one among its
     * former names, or has a rename record. Failing that, it stands in the old one's place and is otherwise alike. A
     * field or literal must then also have kept its values, since it may have been added where another was removed.
     */
    public Map<ENamedElement, ENamedElement> match(
            List<? extends ENamedElement> earlier, List<? extends ENamedElement> later) {
        List<String> oldNames = names(earlier);
        List<String> newNames = names(later);
        Set<String> inUse = Stream.<ENamedElement>concat(earlier.stream(), later.stream())
                .map(TypeMatcher::spellingOf)
                .collect(Collectors.toSet());
        BiPredicate<ENamedElement, ENamedElement> isRecorded = (old, now) -> !(old instanceof EClassifier)
                && recordedNames(spellingOf(old), inUse).contains(spellingOf(now));
        List<BiPredicate<ENamedElement, ENamedElement>> rules = List.of(
                // This comes before the names, since another element may have taken over the old name.
                (old, now) -> !oldNames.equals(newNames)
                        && earlier.indexOf(old) == later.indexOf(now)
                        && isRecorded.test(old, now),
                (old, now) -> old.getName().equals(now.getName()),
                (old, now) -> FormerNames.find(List.of(now), spellingOf(old)).isPresent(),
                isRecorded,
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

    /** The classes and enumerations of a metamodel, the fields of a class, or the choices of an enumeration. */
    public static List<ENamedElement> members(ENamedElement element) {
        return element.eContents().stream()
                .filter(ENamedElement.class::isInstance)
                .map(ENamedElement.class::cast)
                .toList();
    }

    /** Returns the names to which the records lead from a name. A chain of renames ends at a name that is in use. */
    private Set<String> recordedNames(String old, Set<String> inUse) {
        if (recorded == null) {
            // The records that only the earlier version has were taken back, or belong to another branch.
            recorded = Stream.concat(
                            renamesOnlyIn(after, before),
                            renamesOnlyIn(before, after).map(ends -> List.of(ends.get(1), ends.get(0))))
                    .collect(Collectors.groupingBy(
                            ends -> ends.get(0), Collectors.mapping(ends -> ends.get(1), Collectors.toList())));
        }
        Set<String> reached = new HashSet<>();
        Deque<String> open = new ArrayDeque<>(List.of(old));
        while (!open.isEmpty()) {
            for (String name : recorded.getOrDefault(open.pop(), List.of())) {
                if (reached.add(name) && !inUse.contains(name)) {
                    open.push(name);
                }
            }
        }
        return reached;
    }

    private static Stream<List<String>> renamesOnlyIn(Project project, Project other) {
        List<String> paths = project.snapshot().files().stream()
                .filter(path -> !other.snapshot().files().contains(path))
                .toList();
        return RenameRecord.read(project.folder(), paths).stream()
                .map(RenameRecord::renamedMember)
                .filter(ends -> !ends.isEmpty());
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
