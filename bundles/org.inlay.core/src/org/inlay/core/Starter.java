package org.inlay.core;

import org.eclipse.emf.ecore.EObject;

/** Fills a new, empty resource with the minimal content that makes it valid. The core assigns the resource's id. */
public interface Starter {
    void fill(Project project, String name, EObject resource);
}
