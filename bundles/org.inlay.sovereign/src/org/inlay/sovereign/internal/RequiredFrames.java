package org.inlay.sovereign.internal;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Draft;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.edits.DerivedIds;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Phase;

/** Adds what Sovereign requires to the animations of a project that had another engine, or none. */
final class RequiredFrames {
    private RequiredFrames() {}

    /**
     * Adds the Default phase, the South frames and the derived ids. The new frames copy what the earlier engine showed
     * in their place.
     *
     * @return a line for each addition
     */
    static List<String> add(Draft draft, SpriteEngine earlier) {
        Playback playback = new Playback(earlier);
        Project project = draft.project();
        List<String> notes = new ArrayList<>();
        for (Entry entry : project.index().entries(project.types().get(SpriteTypes.ANIMATION))) {
            Animation animation = draft.edit(entry.ref(), Animation.class);
            for (Phase phase : animation.getPhases()) {
                if (Playback.frames(phase, Facing.SOUTH).isEmpty()) {
                    playback.shownRow(phase, Facing.SOUTH).ifPresent(shown -> {
                        Playback.row(phase, Facing.SOUTH).ifPresent(phase.getRows()::remove);
                        Animations.insert(phase, Facing.SOUTH, 0, List.copyOf(EcoreUtil.copyAll(shown.getFrames())));
                        notes.add(entry.ref() + ": South in " + phase.getName() + " shows the frames of "
                                + shown.getFacing());
                    });
                }
            }
            playback.shownPhase(animation, Playback.DEFAULT_PHASE)
                    .filter(shown -> !Playback.isDefault(shown))
                    .ifPresent(shown -> {
                        Phase copy = EcoreUtil.copy(shown);
                        copy.setName(Playback.DEFAULT_PHASE);
                        copy.unsetId();
                        animation.getPhases().add(0, copy);
                        notes.add(entry.ref() + ": Default shows the frames of " + shown.getName());
                    });
            DerivedIds.assign(draft, animation);
        }
        return notes;
    }
}
