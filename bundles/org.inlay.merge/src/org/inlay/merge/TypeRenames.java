package org.inlay.merge;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.ENamedElement;
import org.inlay.core.Project;
import org.inlay.core.problems.Refusal;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;
import org.inlay.refactoring.types.TypeElement;
import org.inlay.refactoring.types.TypeRefactorings;
import org.inlay.versions.types.TypeMatcher;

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
                        .map(name -> TypeMatcher.members(found).stream()
                                .map(ENamedElement::getName)
                                .anyMatch(name::equals))
                        .orElse(true));
    }

    /** Members come before their class, since they are named by its old name. */
    private static List<Rename> between(Project base, Project side) {
        List<Rename> renames = new ArrayList<>();
        List<EClassifier> earlier = TypeElement.classifiers(base.types()).toList();
        TypeMatcher matcher = new TypeMatcher(base, side);
        matcher.match(earlier, TypeElement.classifiers(side.types()).toList()).forEach((old, now) -> {
            renames.addAll(inOrder(matcher.match(TypeMatcher.members(old), TypeMatcher.members(now))));
            renames.addAll(inOrder(Map.of(old, now)));
        });
        return renames;
    }

    /** An element that takes over another's name has a temporary one until the others have been renamed. */
    private static List<Rename> inOrder(Map<ENamedElement, ENamedElement> matches) {
        List<String> oldNames =
                matches.keySet().stream().map(TypeMatcher::spellingOf).toList();
        List<Rename> first = new ArrayList<>();
        List<Rename> last = new ArrayList<>();
        matches.forEach((old, now) -> {
            TypeElement element = TypeElement.of(old);
            String name = TypeMatcher.spellingOf(now);
            if (!oldNames.contains(name)) {
                first.add(new Rename(element, name));
            } else if (!name.equals(TypeMatcher.spellingOf(old))) {
                String temporary = old.getName() + "_old";
                first.add(new Rename(element, temporary));
                last.add(new Rename(
                        new TypeElement(element.model(), element.classifier(), Optional.of(temporary)), name));
            }
        });
        first.addAll(last);
        return first;
    }
}
