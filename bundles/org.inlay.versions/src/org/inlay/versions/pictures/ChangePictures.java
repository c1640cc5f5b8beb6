package org.inlay.versions.pictures;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.exchange.Contributions;
import org.inlay.core.problems.Cancellation;
import org.inlay.core.problems.Refusal;

/**
 * The pictures that show how one resource has changed. They are plain values, which any thread may use.
 *
 * @param pairs those that have changed or, if none has, one that shows the resource; empty if nothing can be drawn
 * @param notes sentences about what the pictures leave out, and why
 */
public record ChangePictures(List<PicturePair> pairs, List<String> notes) {
    private static final class Installed {
        static final Map<String, Illustrator> BY_TYPE =
                Contributions.byKey("org.inlay.versions.illustrators", "type", Illustrator.class);
    }

    /**
     * Draws a resource in two versions of a project. Call it on the thread that owns both projects.
     *
     * @param was the resource's name before, which need not exist there; likewise {@code is}
     */
    public static ChangePictures of(Project before, Ref was, Project after, Ref is) {
        return of(before, Optional.of(was), after, Optional.of(is));
    }

    /** Draws a resource that has no name on one side, since it was added or removed. */
    public static ChangePictures of(Project before, Optional<Ref> was, Project after, Optional<Ref> is) {
        PairCollector collector = new PairCollector();
        Sides<Subject> sides = new Sides<>(
                was.flatMap(ref -> find(before, ref, "earlier", collector)),
                is.flatMap(ref -> find(after, ref, "later", collector)));
        if (!sides.isEmpty()) {
            Illustrator illustrator = Installed.BY_TYPE.getOrDefault(
                    is.or(() -> was).orElseThrow().type(), new RendererIllustrator());
            try {
                illustrator.illustrate(sides, collector);
            } catch (Cancellation cancelled) {
                throw cancelled;
            } catch (Refusal failure) {
                collector.note("It cannot be drawn: " + failure.getMessage());
            }
        }
        return collector.result();
    }

    private static Optional<Subject> find(Project project, Ref ref, String side, PairCollector collector) {
        if (project.types().find(ref.type()).isEmpty()) {
            return Optional.empty();
        }
        Optional<EObject> resource = project.resolve(ref);
        if (resource.isEmpty()
                && ref.partName().isEmpty()
                && project.document(ref).isPresent()) {
            collector.note("The " + side + " version has errors, so it cannot be drawn.");
        }
        return resource.map(found -> new Subject(project, found));
    }

    /** Whether the resource looks different. */
    public boolean isChanged() {
        return pairs.stream().anyMatch(PicturePair::isChanged);
    }
}
