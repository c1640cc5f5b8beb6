package org.inlay.sprites.collision;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Animation;

/** Chooses the map and the character of a test walk, where the user has not. */
public final class WalkDefaults {
    /** The phase that a character shows while it walks. */
    public static final String MOVING = "Moving";

    /** At most this many animations are loaded in the search for a character. */
    private static final int MAX_CANDIDATES = 200;

    private static final Pattern LIKELY_NAME = Pattern.compile("hero|player|walk", Pattern.CASE_INSENSITIVE);

    private WalkDefaults() {}

    /** Returns the first map with an object named start, or else the first map. */
    public static Optional<Ref> map(Project project) {
        List<Ref> maps = project.index().entries(project.types().get(SpriteTypes.MAP)).stream()
                .map(Entry::ref)
                .toList();
        return maps.stream()
                .filter(map -> project.index().entriesIn(map).stream()
                        .anyMatch(part -> part.alias()
                                .filter(TestWalk.START::equalsIgnoreCase)
                                .isPresent()))
                .findFirst()
                .or(() -> maps.stream().findFirst());
    }

    /**
     * Returns the animation that is most like a character: it has a Moving phase, several facings, and a name such as
     * hero.
     */
    public static Optional<Ref> character(Project project) {
        return project.index().entries(project.types().get(SpriteTypes.ANIMATION)).stream()
                .map(Entry::ref)
                .sorted(Comparator.comparing(
                        ref -> !LIKELY_NAME.matcher(ref.name()).find()))
                .limit(MAX_CANDIDATES)
                .flatMap(ref -> project.resolve(ref).stream())
                .map(Animation.class::cast)
                .max(Comparator.<Animation, Boolean>comparing(
                                animation -> Playback.phase(animation, MOVING).isPresent())
                        .thenComparing(animation -> animation.getPhases().stream()
                                .anyMatch(phase -> phase.getRows().size() > 1)))
                .map(Ref::to);
    }
}
