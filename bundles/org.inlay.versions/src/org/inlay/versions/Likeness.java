package org.inlay.versions;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelAnnotations.Role;
import org.inlay.core.internal.model.ModelReference;

/** Compares objects and documents of different versions of a project. */
public final class Likeness {
    private static final Set<Role> GIVEN_OUT = EnumSet.of(Role.ID, Role.DERIVED_ID, Role.NUMBER, Role.LOCAL_ID);

    private Likeness() {}

    /** Returns the values in an object and in all that it contains, without the ids and numbers that were given out. */
    public static List<String> values(EObject root) {
        List<String> values = new ArrayList<>();
        for (EObject object : ModelAnnotations.objects(root)) {
            for (EAttribute attribute : object.eClass().getEAllAttributes()) {
                if (ModelAnnotations.isStored(attribute)
                        && object.eIsSet(attribute)
                        && ModelAnnotations.role(attribute)
                                .filter(GIVEN_OUT::contains)
                                .isEmpty()) {
                    values.add(attribute.getName() + "=" + object.eGet(attribute));
                }
            }
            ModelReference.of(object)
                    .forEach(reference -> values.add(reference.feature().getName() + ">" + reference.target()));
        }
        return values;
    }

    /** Returns the share of their values that two objects have in common, from 0 to 1. */
    public static double of(EObject one, EObject other) {
        return of(values(one), values(other));
    }

    public static double of(List<String> one, List<String> other) {
        Map<String, Integer> left = new HashMap<>();
        one.forEach(value -> left.merge(value, 1, Integer::sum));
        long shared = other.stream()
                .filter(value -> left.merge(value, -1, Integer::sum) >= 0)
                .count();
        return one.isEmpty() && other.isEmpty() ? 1 : 2.0 * shared / (one.size() + other.size());
    }

    /** Returns where a part lies in its document, such as a sprite's row and column, if its class records that. */
    public static List<Object> place(EObject part) {
        return part.eClass().getEAllAttributes().stream()
                .filter(attribute -> ModelAnnotations.role(attribute).equals(Optional.of(Role.RECORD))
                        && part.eGet(attribute) instanceof Integer
                        && ModelAnnotations.value(part, Role.NUMBER).isPresent())
                .<Object>map(attribute -> attribute.getName() + "=" + part.eGet(attribute))
                .toList();
    }

    /** Whether two objects are the same thing, by their place or else by all their values. */
    public static boolean areTwins(EObject one, EObject other) {
        if (!one.eClass().getName().equals(other.eClass().getName())) {
            return false;
        }
        List<Object> place = place(one);
        return place.isEmpty() ? values(one).equals(values(other)) : place.equals(place(other));
    }
}
