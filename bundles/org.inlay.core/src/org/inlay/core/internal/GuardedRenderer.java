package org.inlay.core.internal;

import java.util.Objects;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.Renderer;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Pixels;

/** Draws a magenta square where a plug-in's renderer fails, since that happens in the middle of painting a list. */
record GuardedRenderer(Renderer renderer) implements Renderer {
    private static final Pixels FAILED = Pixels.of(16, 16, (x, y) -> 0xFFFF00FF);

    @Override
    public Pixels draw(Project project, EObject resource, long micros) {
        return attempt(
                () -> Objects.requireNonNull(renderer.draw(project, resource, micros), "it drew nothing"), FAILED);
    }

    @Override
    public boolean isAnimated(Project project, EObject resource) {
        return attempt(() -> renderer.isAnimated(project, resource), false);
    }

    private <T> T attempt(Supplier<T> work, T fallback) {
        try {
            return Plugins.call(renderer, work);
        } catch (Refusal failure) {
            Plugins.report(failure.getMessage());
            return fallback;
        }
    }
}
