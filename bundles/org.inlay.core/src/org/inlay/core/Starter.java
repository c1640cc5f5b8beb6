package org.inlay.core;

import org.eclipse.emf.ecore.EObject;

/** Fills a new, empty resource with the least that makes it valid. The core gives it its id. */
public interface Starter {
    void fill(Project project, String name, EObject resource);
}
