package org.inlay.versions.diff;

import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Kinds;
import org.inlay.core.LocalReferences;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.YamlAnnotations;
import org.inlay.core.problems.Wording;

/** Names the objects and fields of a document for a phrase, such as "Moving South frame 3". */
final class SubjectNames {
    private SubjectNames() {}

    /** Returns an object's name after the names of those around it. It is empty for the root. */
    static String of(EObject object) {
        if (object.eContainer() == null) {
            return "";
        }
        String name = ownName(object);
        return isUnique(object) ? name : join(of(object.eContainer()), name);
    }

    /** Returns an entry's name with what it is, such as "phase Jump" or "frame 3". */
    static String withNoun(EObject entry) {
        EReference list = entry.eContainmentFeature();
        if (!list.isMany()) {
            return ModelAnnotations.hasKinds(list) ? label(list) + " " + Kinds.nameOf(entry) : label(list);
        }
        String name = ownName(entry);
        return name.startsWith(noun(list) + " ") ? name : noun(list) + " " + name;
    }

    /** Returns a feature's name in words: "frame time" for {@code frameTime}. */
    static String label(EStructuralFeature feature) {
        return Wording.label(feature.getName());
    }

    /** Returns what one entry of a list is called. */
    static String noun(EStructuralFeature list) {
        return label(list).replaceFirst("ies$", "y").replaceFirst("(?<=x|ch|sh|ss)es$|(?<!s)s$", "");
    }

    static String join(String first, String second) {
        return first.isEmpty() || second.isEmpty() ? first + second : first + " " + second;
    }

    /** Returns the attribute that tells an entry from the others in its list. */
    static Optional<EAttribute> keyAttribute(EObject entry) {
        return entry.eContainer() == null || !entry.eContainmentFeature().isMany()
                ? Optional.empty()
                : ModelAnnotations.attribute(entry.eClass(), ModelAnnotations.Role.LOCAL_ID)
                        .or(() -> LocalReferences.nameAttribute(entry));
    }

    private static boolean isUnique(EObject object) {
        return Describers.of(object).identity(object).isPresent()
                || ModelAnnotations.value(object, ModelAnnotations.Role.NUMBER).isPresent();
    }

    private static String ownName(EObject object) {
        return Describers.of(object).name(object).orElseGet(() -> derivedName(object));
    }

    private static String derivedName(EObject object) {
        EReference list = object.eContainmentFeature();
        if (!list.isMany()) {
            return YamlAnnotations.isInline(list) ? "" : label(list);
        }
        if (ModelAnnotations.isByKind(list)) {
            return Kinds.keyOf(object).replace('.', ' ');
        }
        Object name = keyAttribute(object)
                .map(object::eGet)
                .or(() -> ModelAnnotations.value(object, ModelAnnotations.Role.NUMBER))
                .orElseGet(
                        () -> ComparedProject.values(object.eContainer(), list).indexOf(object) + 1);
        return name instanceof Number ? noun(list) + " " + name : name.toString();
    }
}
