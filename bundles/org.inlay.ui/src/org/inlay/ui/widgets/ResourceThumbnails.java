package org.inlay.ui.widgets;

import java.util.Optional;
import java.util.function.BiFunction;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Renderer;
import org.inlay.core.ResourceType;
import org.inlay.core.Usage;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Pixels;

/**
 * Renders the thumbnail of any resource. A resource whose type has no renderer uses the thumbnail of the first resource
 * that it refers to and that has one.
 */
public final class ResourceThumbnails {
    private static final int LONGEST_RATIO = 2;

    private ResourceThumbnails() {}

    /** Returns a resource's picture at a time of the {@link AnimationClock}, or empty if it has none. */
    public static Optional<Pixels> of(Project project, Ref ref, long micros) {
        return callRenderer(project, ref, (renderer, resource) -> renderer.drawReplaying(project, resource, micros));
    }

    /** Returns a thumbnail for a small square. A long strip would shrink to a line, so it is cropped to its start. */
    public static Optional<Pixels> compact(Project project, Ref ref, long micros) {
        return callRenderer(project, ref, (renderer, resource) -> renderer.drawThumbnail(project, resource, micros))
                .map(picture -> {
                    int longest = LONGEST_RATIO * Math.min(picture.width(), picture.height());
                    return Math.max(picture.width(), picture.height()) <= longest
                            ? picture
                            : picture.crop(
                                    0, 0, Math.min(picture.width(), longest), Math.min(picture.height(), longest));
                });
    }

    /** Whether a resource's thumbnail can depend on the time. */
    public static boolean isAnimated(Project project, Ref ref) {
        return callRenderer(project, ref, (renderer, resource) -> renderer.isAnimated(project, resource))
                .orElse(false);
    }

    /** Calls the resource's renderer. If a plug-in's renderer fails, the result is empty and a problem names it. */
    private static <T> Optional<T> callRenderer(Project project, Ref ref, BiFunction<Renderer, EObject, T> question) {
        try {
            return refToRender(project, ref)
                    .flatMap(found -> project.resolve(found)
                            .map(resource ->
                                    question.apply(rendererOf(project, found).orElseThrow(), resource)));
        } catch (Refusal failure) {
            return Optional.empty();
        }
    }

    private static Optional<Ref> refToRender(Project project, Ref ref) {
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
