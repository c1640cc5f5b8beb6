package org.inlay.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.DefaultInstances;
import org.inlay.core.Draft;
import org.inlay.core.Kinds;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.problems.Refusal;

/**
 * One step from a resource towards the object that holds a column's field.
 *
 * @param eClass the class of the contained object, which is a kind if the containment holds kinds
 * @param key the object's {@link Kinds#keyOf key}, which tells it from others of its kind
 */
record NestedObject(EReference containment, EClass eClass, String key, Optional<Inheritance> inheritance) {
    /** Returns the object that gives the owner its value of a field, which may be in another document. */
    Optional<EObject> find(Project project, EObject owner, EStructuralFeature field) {
        return inheritance.isPresent() ? inheritance.get().find(project, owner, eClass, key, field) : own(owner);
    }

    /**
     * Returns the owner's own object, which is added if there is none.
     *
     * @throws Refusal if that would replace the values of another kind
     */
    EObject open(Draft draft, Ref row, EObject owner) {
        if (inheritance.isPresent()) {
            return inheritance.get().open(draft, owner, eClass, key);
        }
        return own(owner).orElseGet(() -> {
            if (owner.eGet(containment) instanceof EObject other && !isEmpty(other)) {
                throw Refusal.badInput("its " + containment.getName() + " is of the kind " + Kinds.nameOf(other)
                        + "; change that first");
            }
            EObject added = DefaultInstances.of(draft.project(), eClass, row);
            Kinds.qualify(added, key);
            if (containment.isMany()) {
                List<Object> all = new ArrayList<>(ModelAnnotations.values(owner, containment));
                all.add(added);
                owner.eSet(containment, all);
            } else {
                owner.eSet(containment, added);
            }
            return added;
        });
    }

    /** Unsets a field. An optional object goes with its last value, unless it is a kind that can stand without any. */
    void unset(EObject owner, EStructuralFeature field) {
        if (inheritance.isPresent()) {
            inheritance.get().revert(owner, eClass, key, field);
            return;
        }
        own(owner).ifPresent(holder -> {
            holder.eUnset(field);
            boolean standsAlone = ModelAnnotations.hasKinds(containment)
                    && eClass.getEAllStructuralFeatures().stream().noneMatch(EStructuralFeature::isRequired);
            if (isEmpty(holder) && !containment.isRequired() && !standsAlone) {
                EcoreUtil.remove(holder);
            }
        });
    }

    private Optional<EObject> own(EObject owner) {
        for (Object child : ModelAnnotations.values(owner, containment)) {
            if (child instanceof EObject object
                    && object.eClass() == eClass
                    && Kinds.keyOf(object).equalsIgnoreCase(key)) {
                return Optional.of(object);
            }
        }
        return Optional.empty();
    }

    private static boolean isEmpty(EObject object) {
        return object.eClass().getEAllStructuralFeatures().stream()
                .allMatch(feature ->
                        !object.eIsSet(feature) || feature.isRequired() && "".equals(object.eGet(feature, false)));
    }
}
