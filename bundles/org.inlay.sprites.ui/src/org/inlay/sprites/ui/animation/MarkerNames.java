package org.inlay.sprites.ui.animation;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.edits.FrameMarker;
import org.inlay.sprites.model.Animation;

/** The names that are offered for an animation's markers. Those of other animations are read once. */
final class MarkerNames {
    /** At most this many animations are loaded for the names of their markers. */
    private static final int MAX_SEARCHED = 200;

    private final Map<FrameMarker.Kind, List<String>> projectNames = new EnumMap<>(FrameMarker.Kind.class);

    /** Returns the names in an animation, then those in the project's others, then the usual ones. */
    List<String> offered(Project project, Animation animation, FrameMarker.Kind kind) {
        List<String> others = projectNames.computeIfAbsent(
                kind, key -> kind.namesIn(animationsOf(project)).stream().toList());
        return Stream.of(kind.namesIn(List.of(animation)), others, kind.usualNames())
                .flatMap(names -> names.stream())
                .distinct()
                .toList();
    }

    private static List<Animation> animationsOf(Project project) {
        return project.index().entries(project.types().get(SpriteTypes.ANIMATION)).stream()
                .limit(MAX_SEARCHED)
                .flatMap(entry -> project.resolve(entry.ref()).stream())
                .map(Animation.class::cast)
                .toList();
    }
}
