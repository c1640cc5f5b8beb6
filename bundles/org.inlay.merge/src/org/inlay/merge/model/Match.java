package org.inlay.merge.model;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;

/** The versions of one object. Two matches are equal only if they are the same. */
final class Match {
    private final EObject base;
    private final Optional<String> identity;
    private final Map<Side, EObject> sides = new EnumMap<>(Side.class);

    /** @param identity what identifies the object in the whole document, if anything does */
    Match(EObject base, Optional<String> identity) {
        this.base = base;
        this.identity = identity;
    }

    /** Null if the object is new. */
    EObject base() {
        return base;
    }

    /** Null if that side lacks the object. */
    EObject on(Side side) {
        return sides.get(side);
    }

    void set(Side side, EObject object) {
        sides.put(side, object);
    }

    Optional<String> identity() {
        return identity;
    }

    boolean isOnBothSides() {
        return sides.size() == 2;
    }

    /** Returns the base if there is one, and otherwise a side's version. */
    EObject any() {
        return base != null ? base : sides.values().iterator().next();
    }

    ThreeWay<EObject> objects() {
        return new ThreeWay<>(base, on(Side.OURS), on(Side.THEIRS));
    }

    /** Like {@link #objects}, but a side that lacks the object has the base, and so changes nothing in it. */
    ThreeWay<EObject> objectsOrBase() {
        return objects().map(object -> object == null ? base : object);
    }
}
