package org.inlay.tables;

import java.util.Optional;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Draft;
import org.inlay.core.Project;

/**
 * Tells tables how the objects in a list of kinds inherit their fields from other documents, as an entity's components
 * do. It is registered with the extension point {@code org.inlay.tables.inheritance}, and must keep no state. An object
 * is told by its kind and its {@link org.inlay.core.Kinds#keyOf key}.
 */
public interface Inheritance {
    /** Whether this decides for a list of kinds. All the lists that it covers in one class share their columns. */
    boolean covers(EReference kinds);

    /**
     * Returns the object that gives an owner the value of a field: the nearest that sets the field, or else any of the
     * kind. The result is empty if the owner neither has nor inherits the kind.
     */
    Optional<EObject> find(Project project, EObject owner, EClass kind, String key, EStructuralFeature field);

    /** Returns the owner's own object of a kind, which is added if there is none. The owner belongs to the draft. */
    EObject open(Draft draft, EObject owner, EClass kind, String key);

    /** Makes the owner inherit a field again. */
    void revert(EObject owner, EClass kind, String key, EStructuralFeature field);
}
