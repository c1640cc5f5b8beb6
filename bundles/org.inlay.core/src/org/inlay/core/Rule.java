package org.inlay.core;

import java.util.List;
import org.eclipse.emf.ecore.EObject;

/**
 * A check of one document, which runs once the document has been read without error. It is run again only when the
 * document, a file that it names or something that it refers to has changed, so it must look at nothing else.
 */
public interface Rule {
    void check(EObject root, Findings findings);

    /**
     * Whether the rule may check several documents in parallel. That requires it to keep no state, and to do only what
     * a task of {@link Workers#atOnce} may. A type's documents are checked on all cores if all its rules are
     * concurrent.
     */
    default boolean isConcurrent() {
        return false;
    }

    /**
     * Called with the documents that name files and are about to be checked. A rule that does slow work on those files
     * can start it on another thread, but must use the project only on the calling thread.
     */
    default void expect(@SuppressWarnings("unused") Project project, @SuppressWarnings("unused") List<Ref> documents) {
        // Most rules look only at the model.
    }
}
