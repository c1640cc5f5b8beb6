package org.inlay.core;

import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.internal.model.Layout;
import org.inlay.core.problems.Location;

/**
 * An engine id that a resource holds besides its own, as an animation does for a phase that the build writes separately.
 * It counts among the ids of the owner's type, but nothing can refer to it.
 *
 * @param label tells it from the owner's others: the key of the object that has it, or else the attribute's name
 */
public record DerivedId(Ref owner, String label, int id, Location location) {
    /** The resource that an object is, or lies in. */
    public static EObject ownerOf(ResourceTypes types, EObject object) {
        return object.eContainer() == null || types.of(object.eClass()).isPresent()
                ? object
                : ownerOf(types, object.eContainer());
    }

    /** The attribute in which an object holds one, if it does. */
    public static Optional<EAttribute> attributeOf(EObject object) {
        return Layout.attribute(object.eClass(), Layout.Role.FURTHER_ID).filter(object::eIsSet);
    }

    /** The label of the derived id that an object holds. */
    public static String labelOf(EObject holder) {
        return Optional.ofNullable(holder.eContainmentFeature())
                .flatMap(Layout::keyOf)
                .map(key -> String.valueOf(holder.eGet(key)))
                .orElseGet(() -> attributeOf(holder).orElseThrow().getName());
    }

    /** The object that has it, within its owner or a copy of that. */
    public EObject holderIn(EObject resource) {
        return Layout.objects(resource).stream()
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

    /** For messages and for counting ids. Its reference, such as {@code animation/hero (Attack)}, leads nowhere. */
    public Entry entry() {
        return new Entry(
                new Ref(owner.type(), owner.name() + " (" + label + ")"),
                Optional.empty(),
                OptionalInt.of(id),
                location,
                Optional.empty());
    }
}
