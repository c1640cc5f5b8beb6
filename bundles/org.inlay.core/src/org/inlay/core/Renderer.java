package org.inlay.core;

import org.eclipse.emf.ecore.EObject;
import org.inlay.graphics.Pixels;

/** Draws the resources of a type, for thumbnails and pickers. */
public interface Renderer {
    /** Draws the resource, unscaled, at a time in microseconds. Anything missing is drawn as a placeholder. */
    Pixels draw(Project project, EObject resource, long micros);

    /** Draws the resource for the IDE, whose clock never starts again. What plays only once should be repeated here. */
    default Pixels drawReplaying(Project project, EObject resource, long micros) {
        return draw(project, resource, micros);
    }

    /** Draws the resource for a small square. A large resource should show a part by which it can be recognised. */
    default Pixels drawThumbnail(Project project, EObject resource, long micros) {
        return drawReplaying(project, resource, micros);
    }

    /** Whether the picture can depend on the time. */
    boolean isAnimated(Project project, EObject resource);
}
