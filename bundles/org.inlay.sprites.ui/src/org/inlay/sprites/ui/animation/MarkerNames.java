package org.inlay.sprites.ui.animation;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Widget;
import org.inlay.core.Project;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.edits.FrameMarker;
import org.inlay.sprites.model.Animation;
import org.inlay.ui.BackgroundTypeQuery;
import org.inlay.ui.OpenProject;

/**
 * The names that are offered for an animation's markers. Those of the other animations are searched once, on request.
 */
final class MarkerNames {
    private Map<FrameMarker.Kind, List<String>> projectNames = Map.of();
    private boolean isRequested;

    /** Returns the names in an animation, then those found in the project's others, then the usual ones. */
    List<String> offered(Animation animation, FrameMarker.Kind kind) {
        return Stream.of(
                        kind.namesIn(List.of(animation)), projectNames.getOrDefault(kind, List.of()), kind.usualNames())
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    /** Starts the search in the background, unless it has been started before. */
    void search(Widget owner, OpenProject open, Runnable whenFound) {
        if (!isRequested) {
            isRequested = true;
            Consumer<Map<FrameMarker.Kind, List<String>>> show = found -> {
                projectNames = found;
                whenFound.run();
            };
            new BackgroundTypeQuery(owner, "Finding marker names", SpriteTypes.ANIMATION)
                    .submit(open, MarkerNames::namesIn, show, refusal -> isRequested = false);
        }
    }

    private static Map<FrameMarker.Kind, List<String>> namesIn(Project project) {
        List<Animation> animations = project.index().entries(project.types().get(SpriteTypes.ANIMATION)).stream()
                .flatMap(entry -> project.resolve(entry.ref()).stream())
                .map(Animation.class::cast)
                .toList();
        return Stream.of(FrameMarker.Kind.values())
                .collect(Collectors.toMap(kind -> kind, kind -> kind.namesIn(animations)));
    }
}
