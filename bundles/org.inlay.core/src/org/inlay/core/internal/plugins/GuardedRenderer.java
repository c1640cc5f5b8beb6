package org.inlay.core.internal.plugins;

import java.util.Objects;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.Renderer;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Pixels;

/**
 * Turns the failure of a plug-in's renderer into a refusal. The failure is also reported as a problem, since a list of
 * thumbnails cannot show a message.
 */
public record GuardedRenderer(Renderer renderer) implements Renderer {
    @Override
    public Pixels draw(Project project, EObject resource, long micros) {
        return attempt(() -> Objects.requireNonNull(renderer.draw(project, resource, micros), "it drew nothing"));
    }

    @Override
    public boolean isAnimated(Project project, EObject resource) {
        return attempt(() -> renderer.isAnimated(project, resource));
    }

    private <T> T attempt(Supplier<T> work) {
        try {
            return PluginGuard.call(renderer, work);
        } catch (Refusal failure) {
            PluginGuard.report(failure.getMessage());
            throw failure;
        }
    }

    @Override
    public Pixels drawReplaying(Project project, EObject resource, long micros) {
        return attempt(
                () -> Objects.requireNonNull(renderer.drawReplaying(project, resource, micros), "it drew nothing"));
    }

    @Override
    public Pixels drawThumbnail(Project project, EObject resource, long micros) {
        return attempt(
                () -> Objects.requireNonNull(renderer.drawThumbnail(project, resource, micros), "it drew nothing"));
    }
}
