package org.inlay.core;

import org.eclipse.emf.ecore.EObject;

/**
 * A check of one document, which runs once the document has been read without error. It is run again only when the
 * document, a file that it names or something that it refers to has changed, so it must look at nothing else.
 */
public interface Rule {
    void check(EObject root, Findings findings);
}
