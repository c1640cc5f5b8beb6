package org.inlay.core;

import org.eclipse.emf.ecore.EObject;

/**
 * Adapts a type's model to what its documents store, where the metamodel alone does not say it. An implementation may
 * migrate an earlier format, or declare references that are spelt inside a value. It must keep no state, since
 * documents are read on all cores.
 */
public interface StoredForm {
    /** The services that {@link #afterRead} can use. */
    interface Reading {
        /**
         * Returns the proxy for a reference that an object implies. The index lists it as a usage, at the object's
         * place in the text.
         */
        EObject impliedReference(EObject holder, Ref target);

        /**
         * Records that an object replaces one of an earlier format. The document keeps its text until it is changed.
         */
        void migrated(EObject from, EObject to);
    }

    /** Called when a document has been read without error. */
    void afterRead(EObject root, Reading reading);

    /** Called before a model is written. A refactoring may have changed its implied references by then. */
    default void beforeWrite(@SuppressWarnings("unused") Project project, @SuppressWarnings("unused") EObject root) {
        // A migration has nothing to do here.
    }
}
