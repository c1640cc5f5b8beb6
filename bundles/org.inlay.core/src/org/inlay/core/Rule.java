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
     * Whether it may check several documents at once, because it keeps no state and does only what a task of {@link
     * Workers#atOnce} may. A type's documents are checked on all cores if all its rules say so.
     */
    default boolean isConcurrent() {
        return false;
    }

    /**
     * Hears of the documents that name files and are soon to be checked. A rule that does slow work on
     * those files can begin it on another thread. The project itself stays with this one.
     */
    default void expect(@SuppressWarnings("unused") Project project, @SuppressWarnings("unused") List<Ref> documents) {
        // Most rules look only at the model.
    }
}
