package org.inlay.sprites.edits;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.inlay.core.Draft;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Animations;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Animation;

/** Creates the animations of one terrain, in a subfolder of its name. Equal pictures share an animation. */
final class CaseAnimations {
    private final Draft draft;
    private final String terrain;
    private final IntFunction<Ref> sprites;
    private final Map<List<Pixels>, Ref> created = new HashMap<>();

    /** @param sprites gives the sprite for the number of a cell */
    CaseAnimations(Draft draft, String terrain, IntFunction<Ref> sprites) {
        this.draft = draft;
        this.terrain = terrain;
        this.sprites = sprites;
    }

    /**
     * Returns a reference to the animation that shows the frames. If there is none yet, one is created that plays the
     * cells, and is named after the terrain and the suffix.
     */
    Animation showing(List<Pixels> frames, List<Integer> cells, String suffix) {
        ResourceType type = draft.project().types().get(SpriteTypes.ANIMATION);
        return (Animation) draft.project()
                .reference(created.computeIfAbsent(
                        frames,
                        key -> draft.create(
                                type, terrain + "/", draft.freeName(type, terrain + "_" + suffix), playing(cells))));
    }

    /** Returns an animation of the cells that is in no document. */
    Animation playing(List<Integer> cells) {
        return SheetEdits.newAnimation(
                draft.project(), cells.stream().map(sprites::apply).toList(), Animations.DEFAULT_FRAME_TIME);
    }
}
