package org.inlay.core;

import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;

/**
 * A change of an engine id, a local id or a part's number.
 *
 * @param resource the resource that has the value or, for a local id, that contains the object that has it
 * @param attribute the attribute's name in the metamodel: {@code id}, {@code modifier} or {@code number}
 */
public record IdMove(Ref resource, String attribute, int from, int to) {

    /** Gives the next free id of its type to a resource, or to one of the resource's derived ids. */
    public static IdMove toNextFree(Draft draft, Ref resource, Optional<DerivedId> derived, int from) {
        ResourceType type = draft.project().types().get(resource.type());
        int fresh = draft.takeId(type);
        if (derived.isPresent()) {
            return derived.get().moveTo(draft, fresh);
        }
        EAttribute attribute = type.idAttribute().orElseThrow();
        draft.edit(resource, EObject.class).eSet(attribute, fresh);
        return new IdMove(resource, attribute.getName(), from, fresh);
    }

    @Override
    public String toString() {
        return resource + ": " + attribute + " " + from + " becomes " + to;
    }
}
