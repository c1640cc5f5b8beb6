package org.inlay.merge.model;

import java.util.List;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Kinds;
import org.inlay.core.internal.model.LocalNames;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.problems.Wording;

/** Gives the things of a document an id for conflicts, and a name in an artist's words. */
final class ConflictLabels {
    private static final int MAX_VALUES = 6;

    private final Matching matching;

    ConflictLabels(Matching matching) {
        this.matching = matching;
    }

    String id(Match match) {
        EObject object = match.any();
        if (match.identity().isPresent() || object.eContainer() == null) {
            return match.identity().orElse("");
        }
        EReference feature = object.eContainmentFeature();
        String entry = Contents.isKeyed(feature) ? Contents.keyOf(object) : String.valueOf(indexOf(object));
        return id(matching.of(object.eContainer()), feature) + (feature.isMany() ? "[" + entry + "]" : "");
    }

    String id(Match owner, EStructuralFeature feature) {
        return id(owner) + "/" + feature.getName();
    }

    /** Returns text such as {@code phase Moving, row South, frame 3}. It is empty for the root. */
    String name(Match match) {
        EObject object = match.any();
        if (object.eContainer() == null) {
            return "";
        }
        Match owner = matching.of(object.eContainer());
        EReference feature = object.eContainmentFeature();
        if (!feature.isMany()) {
            return name(owner, feature);
        }
        String own = ModelAnnotations.isByKind(feature)
                ? Wording.label(Kinds.nameOf(object))
                        + Kinds.qualifierOf(object).map(name -> " " + name).orElse("")
                : LocalNames.nounFor(object.eClass()) + " " + label(object);
        return match.identity().isPresent() ? own : within(owner, own);
    }

    String name(Match owner, EStructuralFeature feature) {
        return within(owner, Wording.label(feature.getName()));
    }

    String within(Match owner, String part) {
        String name = name(owner);
        return name.isEmpty() ? part : name + ", " + part;
    }

    /** Says what a side has made of a feature. */
    static String deed(EObject owner, EStructuralFeature feature) {
        List<?> values = feature.isMany() || feature.isUnsettable() || owner.eGet(feature, false) == null
                ? Contents.values(owner, feature)
                : ModelAnnotations.values(owner, feature);
        if (values.isEmpty()) {
            return "cleared it";
        }
        if (ModelAnnotations.isContainment(feature)) {
            return feature.isMany()
                    ? "listed " + Wording.count(values.size(), LocalNames.nounFor((EClass) feature.getEType()))
                    : "made it " + Wording.label(Kinds.nameOf((EObject) values.get(0)));
        }
        return "set it to "
                + Wording.shortList(
                        values.stream()
                                .map(value -> Contents.textOf(feature, value))
                                .toList(),
                        MAX_VALUES);
    }

    private static String label(EObject object) {
        String name = LocalNames.nameOf(object);
        return !name.isEmpty()
                ? name
                : ModelAnnotations.value(object, ModelAnnotations.Role.NUMBER)
                        .or(() -> ModelAnnotations.value(object, ModelAnnotations.Role.LOCAL_ID))
                        .orElseGet(() -> indexOf(object) + 1)
                        .toString();
    }

    private static int indexOf(EObject object) {
        return ModelAnnotations.values(object.eContainer(), object.eContainmentFeature())
                .indexOf(object);
    }
}
