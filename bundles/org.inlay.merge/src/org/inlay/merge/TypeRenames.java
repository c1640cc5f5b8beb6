package org.inlay.merge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EEnumLiteral;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Project;
import org.inlay.core.internal.model.FormerNames;
import org.inlay.core.problems.Refusal;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;
import org.inlay.refactoring.types.TypeElement;
import org.inlay.refactoring.types.TypeRefactorings;

/** Repeats one side's renames of the project's own classes, fields and literals in the base and on the other side. */
final class TypeRenames {
    private record Rename(TypeElement element, String name) {}

    private TypeRenames() {}

    static ThreeWay<Project> follow(ThreeWay<Project> sides, MergeLog log) {
        ThreeWay<Project> agreed = sides;
        for (Side side : Side.values()) {
            Project renamer = agreed.on(side);
            for (Rename rename : between(agreed.base(), renamer)) {
                try {
                    agreed = agreed.map(project -> project == renamer || !has(project, rename.element())
                            ? project
                            : project.after(TypeRefactorings.rename(project, rename.element(), rename.name())));
                    log.mended().add("followed the rename of " + rename.element() + " to " + rename.name());
                } catch (Refusal refusal) {
                    log.mended()
                            .add("could not follow the rename of " + rename.element() + ": " + refusal.getMessage());
                }
            }
        }
        return agreed;
    }

    private static boolean has(Project project, TypeElement element) {
        return TypeElement.classifiers(project.types())
                .filter(found -> found.getName().equals(element.classifier()))
                .anyMatch(found -> element.member()
                        .map(name -> names(members(found)).contains(name))
                        .orElse(true));
    }

    /** Members come before their class, since they are named by its old name. */
    private static List<Rename> between(Project base, Project side) {
        List<Rename> renames = new ArrayList<>();
        List<EClassifier> earlier = TypeElement.classifiers(base.types()).toList();
        matches(earlier, TypeElement.classifiers(side.types()).toList()).forEach((old, now) -> {
            Map<ENamedElement, ENamedElement> all = matches(members(old), members(now));
            all.put(old, now);
            all.forEach((before, after) -> {
                if (!before.getName().equals(after.getName())) {
                    renames.add(new Rename(TypeElement.of(before), after.getName()));
                }
            });
        });
        return renames;
    }

    /** An element was renamed if a new one records its name, or stands where it stood and is otherwise alike. */
    private static Map<ENamedElement, ENamedElement> matches(
            List<? extends ENamedElement> before, List<? extends ENamedElement> after) {
        List<String> oldNames = names(before);
        List<String> newNames = names(after);
        List<ENamedElement> added = new ArrayList<>(
                after.stream().filter(now -> !oldNames.contains(now.getName())).toList());
        Map<ENamedElement, ENamedElement> matches = new LinkedHashMap<>();
        for (ENamedElement old : before) {
            if (newNames.contains(old.getName())) {
                matches.put(old, after.get(newNames.indexOf(old.getName())));
            } else {
                FormerNames.find(added, old.getName())
                        .or(() -> added.stream()
                                .filter(now -> areAlike(old, now)
                                        && keptBefore(old, oldNames, newNames) == keptBefore(now, newNames, oldNames))
                                .findFirst())
                        .filter(added::remove)
                        .ifPresent(now -> matches.put(old, now));
            }
        }
        return matches;
    }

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

    private static List<? extends ENamedElement> members(ENamedElement element) {
        if (element instanceof EClass eClass) {
            return eClass.getEStructuralFeatures();
        }
        return element instanceof EEnum choices ? choices.getELiterals() : List.of();
    }

    private static List<String> names(List<? extends ENamedElement> elements) {
        return elements.stream().map(ENamedElement::getName).toList();
    }
}
