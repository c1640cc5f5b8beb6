package org.inlay.core;

import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.problems.Location;

/**
 * An extra engine id that a resource holds besides its own. For example, an animation has one for a phase that the
 * build writes separately. A derived id is drawn from the ids of the owner's type, but nothing can refer to it.
 *
 * @param label distinguishes the owner's derived ids: the key of the object that holds the id, or else the attribute's
 *     name
 */
public record DerivedId(Ref owner, String label, int id, Location location) {
    /** Returns the object if it is a resource, or else the nearest resource that contains it. */
    public static EObject ownerOf(ResourceTypes types, EObject object) {
        return object.eContainer() == null || types.of(object.eClass()).isPresent()
                ? object
                : ownerOf(types, object.eContainer());
    }

    /** Returns the attribute that holds the object's derived id, or empty if the object has none. */
    public static Optional<EAttribute> attributeOf(EObject object) {
        return ModelAnnotations.attribute(object.eClass(), ModelAnnotations.Role.DERIVED_ID)
                .filter(object::eIsSet);
    }

    /** The label of the derived id that an object holds. */
    public static String labelOf(EObject holder) {
        return Optional.ofNullable(holder.eContainmentFeature())
                .flatMap(ModelAnnotations::keyOf)
                .map(key -> String.valueOf(holder.eGet(key)))
                .orElseGet(() -> attributeOf(holder).orElseThrow().getName());
    }

    /** Returns the object that holds this id. The resource is the owner or a copy of the owner. */
    public EObject holderIn(EObject resource) {
        return ModelAnnotations.objects(resource).stream()
                .filter(object ->
                        attributeOf(object).isPresent() && labelOf(object).equals(label))
                .findFirst()
                .orElseThrow();
    }

    public IdMove moveTo(Draft draft, int fresh) {
        EObject holder = holderIn(draft.edit(owner, EObject.class));
        holder.eSet(attributeOf(holder).orElseThrow(), fresh);
        return new IdMove(
                entry().ref(),
                draft.project()
                        .types()
                        .get(owner.type())
                        .idAttribute()
                        .orElseThrow()
                        .getName(),
                id,
                fresh);
    }

    /**
     * Returns an entry for use in messages and for counting ids. Its reference, such as
     * {@code animation/hero (Attack)}, does not resolve.
     */
    public Entry entry() {
        return new Entry(
                new Ref(owner.type(), owner.name() + " (" + label + ")"),
                Optional.empty(),
                OptionalInt.of(id),
                location,
                Optional.empty());
    }
}
