package org.inlay.core;

import org.eclipse.emf.ecore.EObject;
import org.inlay.graphics.Pixels;

/** Pictures the resources of a type, for thumbnails and pickers. */
public interface Renderer {
    /** The resource at a time in microseconds, unscaled. What is missing is drawn as a placeholder. */
    Pixels draw(Project project, EObject resource, long micros);

    /** Whether the picture can depend on the time. */
    boolean isAnimated(Project project, EObject resource);
}
