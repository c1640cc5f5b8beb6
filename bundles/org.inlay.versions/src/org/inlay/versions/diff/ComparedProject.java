package org.inlay.versions.diff;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EEnumLiteral;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Entry;
import org.inlay.core.Kinds;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.internal.model.ModelAnnotations;

/**
 * One of the two projects that are compared. It gives each value a <em>key</em>, which is equal to that of the same
 * value on the other side, however the value is spelt and whatever has been renamed.
 *
 * @param toLater gives the later reference of one of this side's documents
 * @param types matches the earlier version's types with the later one's
 */
record ComparedProject(Project project, UnaryOperator<Ref> toLater, TypePairs types) {
    /** Returns the reference by number, in the later version, to what a reference leads to. */
    Ref target(Ref written) {
        if (project.types().find(written.type()).isEmpty()) {
            return written;
        }
        Ref found = project.index().find(written).map(Entry::ref).orElse(written);
        if (found.id().isPresent()) {
            return found;
        }
        Ref document = project.types().documentOf(found);
        Ref later = toLater.apply(document);
        return document.equals(found) ? later : Ref.part(found.type(), later.name(), found.partName());
    }

    /** Returns a feature's values, with references unresolved. It has none if it is not set and implies no default. */
    static List<?> values(EObject object, EStructuralFeature feature) {
        return feature.isUnsettable() && !object.eIsSet(feature)
                ? List.of()
                : ModelAnnotations.values(object, feature).stream()
                        .filter(Objects::nonNull)
                        .toList();
    }

    static List<EObject> children(EObject object, EStructuralFeature containment) {
        return values(object, containment).stream().map(EObject.class::cast).toList();
    }

    /** Returns a value that is no contained object, as a document spells it. */
    static String text(EStructuralFeature feature, Object value) {
        return value instanceof EObject target && feature instanceof EReference
                ? Ref.textOf(target)
                : EcoreUtil.convertToString((EDataType) feature.getEType(), value);
    }

    Object key(EStructuralFeature feature, Object value) {
        if (feature instanceof EReference reference && value instanceof EObject object) {
            if (reference.isContainment()) {
                return keys(object);
            }
            if (Ref.isResource(object)) {
                return target(Ref.to(object)).key();
            }
        }
        return value instanceof EEnumLiteral literal
                ? ((EEnumLiteral) types.later(literal)).getLiteral()
                : text(feature, value);
    }

    /** Returns the keys of all an object's values, by feature. The object's kind is under the empty name. */
    Map<String, List<Object>> keys(EObject object) {
        Map<String, List<Object>> keys = new HashMap<>(Map.of("", List.of(kindOf(object))));
        for (EStructuralFeature feature : Describers.comparedFeatures(object)) {
            if (object.eIsSet(feature)) {
                keys.put(
                        types.later(feature).getName(),
                        values(object, feature).stream()
                                .map(value -> key(feature, value))
                                .toList());
            }
        }
        return keys;
    }

    /** Returns the later name of an object's kind. */
    String kindOf(EObject object) {
        return types.later(object.eClass()) instanceof EClass kind && kind != object.eClass()
                ? Kinds.name(kind)
                : Kinds.nameOf(object);
    }
}
