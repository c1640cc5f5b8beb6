package org.inlay.ui.widgets;

import java.util.Optional;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Renderer;
import org.inlay.core.ResourceType;
import org.inlay.core.Usage;
import org.inlay.graphics.Pixels;

/** The picture of a resource of any type. One whose type has no renderer borrows that of the first thing it refers to. */
public final class Thumbnails {
    private Thumbnails() {}

    public static Optional<Pixels> of(Project project, Ref ref, long micros) {
        return pictured(project, ref)
                .flatMap(found -> project.resolve(found)
                        .map(resource ->
                                rendererOf(project, found).orElseThrow().draw(project, resource, micros)));
    }

    static boolean isAnimated(Project project, Ref ref) {
        return pictured(project, ref)
                .flatMap(found -> project.resolve(found)
                        .map(resource ->
                                rendererOf(project, found).orElseThrow().isAnimated(project, resource)))
                .orElse(false);
    }

    private static Optional<Ref> pictured(Project project, Ref ref) {
        return rendererOf(project, ref)
                .map(renderer -> ref)
                .or(() -> project.index().usagesIn(ref).stream()
                        .map(Usage::target)
                        .filter(target -> rendererOf(project, target).isPresent())
                        .findFirst());
    }

    private static Optional<Renderer> rendererOf(Project project, Ref ref) {
        return project.types().find(ref.type()).flatMap(ResourceType::renderer);
    }
}
