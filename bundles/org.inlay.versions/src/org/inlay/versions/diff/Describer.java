package org.inlay.versions.diff;

import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Ref;

/**
 * Gives better words for the changes to one metamodel's objects than can be derived from it, and says which changes can
 * be seen. It is registered with the extension point {@code describers}, and keeps no state.
 */
@SuppressWarnings("unused")
public interface Describer {
    /** The describer of a metamodel that has none. */
    Describer NONE = new Describer() {};

    /**
     * Returns what identifies an object within its document through any rename or move, as a key does a map's layer.
     */
    default Optional<String> identity(EObject object) {
        return Optional.empty();
    }

    /** Returns what to call an object, without the names of those around it. */
    default Optional<String> name(EObject object) {
        return Optional.empty();
    }

    /**
     * Whether a feature is left out of the derived comparison, since {@link #describe} covers it or it means nothing.
     */
    default boolean ignores(EStructuralFeature feature) {
        return false;
    }

    /** Adds phrases about two versions of an object, which are of the same class. */
    default void describe(Comparison comparison, EObject before, EObject after) {
        // The derived phrases are enough.
    }

    /** Whether documents of the same type can inherit from this one. They are then compared whenever it has changed. */
    default boolean hasHeirs(EObject root) {
        return false;
    }

    /** Whether a change to a feature changes how its resource looks. If this is empty, the thumbnails are compared. */
    default Optional<Boolean> isVisible(EStructuralFeature feature) {
        return Optional.empty();
    }

    /** Whether an object looks different because the resource in one of its references or containments does. */
    default boolean shows(EObject holder, EReference reference, Ref target, ChangedLooks looks) {
        return true;
    }
}
