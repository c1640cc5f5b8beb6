package org.inlay.versions.types;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.ENamedElement;
import org.inlay.core.Project;
import org.inlay.core.internal.files.ElementRename;
import org.inlay.core.internal.files.RenameRecord;
import org.inlay.core.internal.model.ProjectModelPaths;

/** Follows classes, enumerations, fields and literals through a series of recorded renames. */
record ElementHistory(List<ElementRename> renames) {
    /** Returns the renames whose records only the first of two versions has. */
    static ElementHistory onlyIn(Project project, Project other) {
        return new ElementHistory(ElementRename.inOrder(RenameRecord.readMissingFrom(
                other.snapshot().files(), project.folder(), project.snapshot().files())));
    }

    /** Returns a history that takes back the renames of another, and then has these. */
    ElementHistory afterUndoing(ElementHistory other) {
        List<ElementRename> all = new ArrayList<>(renames);
        other.renames.forEach(rename -> all.add(0, rename.reversed()));
        return new ElementHistory(all);
    }

    /** Whether the renames turn one element into the other. That includes leaving its name as it is. */
    boolean leads(ENamedElement old, ENamedElement now) {
        Set<String> models = Stream.of(old, now)
                .flatMap(element -> ProjectModelPaths.of(element).stream())
                .collect(Collectors.toSet());
        List<ElementRename> inModel = renames.stream()
                .filter(rename -> models.contains(rename.model()))
                .toList();
        if (old.eContainer() instanceof EClassifier owner && now.eContainer() instanceof EClassifier laterOwner) {
            return leads(ofMembers(inModel, owner, laterOwner), old, now);
        }
        return Objects.equals(uriOf(old), uriOf(now)) && leads(ofClassifiers(inModel), old, now);
    }

    private static boolean leads(List<ElementRename> renames, ENamedElement old, ENamedElement now) {
        String name = TypeMatcher.spellingOf(old);
        for (ElementRename rename : renames) {
            if (rename.from().equals(name)) {
                name = rename.to();
            } else if (rename.to().equals(name)) {
                return false; // the name was free, so the element had been removed
            }
        }
        return name.equals(TypeMatcher.spellingOf(now));
    }

    private static List<ElementRename> ofClassifiers(List<ElementRename> renames) {
        return renames.stream().filter(rename -> rename.owner().isEmpty()).toList();
    }

    /** Returns the renames within one class or enumeration, under whichever name it had at the time. */
    private static List<ElementRename> ofMembers(List<ElementRename> renames, EClassifier old, EClassifier now) {
        boolean isRenamedByHand = !leads(ofClassifiers(renames), old, now);
        List<ElementRename> found = new ArrayList<>();
        String name = old.getName();
        for (ElementRename rename : renames) {
            if (rename.owner().isEmpty()) {
                name = rename.from().equals(name) ? rename.to() : name;
            } else if (rename.owner().get().equals(name)
                    || isRenamedByHand && rename.owner().get().equals(now.getName())) {
                found.add(rename);
            }
        }
        return found;
    }

    private static String uriOf(ENamedElement classifier) {
        return ((EClassifier) classifier).getEPackage().getNsURI();
    }
}
