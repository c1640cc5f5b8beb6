package org.inlay.versions.diff;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAnnotation;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EEnumLiteral;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ProjectModelPaths;
import org.inlay.versions.types.TypeMatcher;

/** Compares two versions of one of a project's own metamodels: its classes, fields and choices. */
final class TypeComparison {
    private static final String FORMER_NAMES = "formerNames";

    private final List<String> phrases = new ArrayList<>();

    private final TypePairs pairs;

    private TypeComparison(TypePairs pairs) {
        this.pairs = pairs;
    }

    static List<String> describe(ComparedProject before, ComparedProject after, String path) {
        Optional<EPackage> old = ProjectModelPaths.modelAt(before.project().types(), path);
        Optional<EPackage> now = ProjectModelPaths.modelAt(after.project().types(), path);
        if (old.isEmpty() || now.isEmpty()) {
            return List.of(
                    now.isEmpty() ? "changed, and is not in use or cannot be read" : "changed, and is in use now");
        }
        TypeComparison comparison = new TypeComparison(before.types());
        comparison.compare(old.get(), now.get());
        return comparison.phrases;
    }

    private void compare(ENamedElement old, ENamedElement now) {
        String subject = subject(now);
        Map<String, String> oldFacts = facts(old);
        Map<String, String> newFacts = facts(now);
        Stream.concat(newFacts.keySet().stream(), oldFacts.keySet().stream())
                .distinct()
                .filter(key -> !Objects.equals(oldFacts.get(key), newFacts.get(key)))
                .forEach(key -> say(
                        subject,
                        key + " changed from " + oldFacts.getOrDefault(key, "nothing") + " to "
                                + newFacts.getOrDefault(key, "nothing")));
        List<ENamedElement> lost = new ArrayList<>(TypeMatcher.members(old));
        for (ENamedElement member : TypeMatcher.members(now)) {
            Optional<ENamedElement> earlier =
                    lost.stream().filter(other -> pairs.later(other) == member).findFirst();
            if (earlier.isEmpty()) {
                say(subject, "has a new " + withNoun(member));
            } else {
                lost.remove(earlier.get());
                if (!earlier.get().getName().equals(member.getName())) {
                    say(subject(member), "renamed from " + earlier.get().getName());
                }
                compare(earlier.get(), member);
            }
        }
        lost.forEach(member -> say(subject, "lost " + withNoun(member)));
    }

    private void say(String subject, String rest) {
        phrases.add(SubjectNames.join(subject, rest));
    }

    private static String subject(ENamedElement element) {
        if (element instanceof EPackage) {
            return "";
        }
        return element.eContainer() instanceof EClassifier owner
                ? owner.getName() + "." + element.getName()
                : element.getName();
    }

    private static String withNoun(ENamedElement element) {
        String noun = element instanceof EStructuralFeature ? "field " : "type ";
        return (element instanceof EEnumLiteral ? "choice " : noun) + element.getName();
    }

    /** Returns what is said of an element besides its name and its members. */
    private Map<String, String> facts(ENamedElement element) {
        Map<String, String> facts = new TreeMap<>();
        if (element instanceof EStructuralFeature field) {
            facts.put("type", pairs.later(field.getEType()).getName() + (field.isMany() ? " list" : ""));
            facts.put("required", String.valueOf(field.isRequired()));
            facts.put("contained", String.valueOf(ModelAnnotations.isContainment(field)));
            Optional.ofNullable(field.getDefaultValueLiteral()).ifPresent(value -> facts.put("default", value));
            ModelAnnotations.keyOf(field)
                    .ifPresent(key -> facts.put("key", pairs.later(key).getName()));
        } else if (element instanceof EClass eClass) {
            facts.put("abstract", String.valueOf(eClass.isAbstract()));
            eClass.getESuperTypes()
                    .forEach(base -> facts.merge("base", pairs.later(base).getName(), (a, b) -> a + ", " + b));
        } else if (element instanceof EEnumLiteral choice
                && !choice.getLiteral().equals(choice.getName())) {
            facts.put("spelling", choice.getLiteral());
        }
        for (EAnnotation annotation : element.getEAnnotations()) {
            annotation.getDetails().forEach(detail -> facts.put(String.valueOf(detail.getKey()), detail.getValue()));
        }
        facts.remove(FORMER_NAMES);
        return facts;
    }
}
