package org.inlay.sprites.edits;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.inlay.core.Draft;
import org.inlay.core.Fix;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Row;
import org.inlay.sprites.model.Sprite;

/**
 * The engine ids of extra phases and mirrored frames. An engine that lacks these features gets them as animations and
 * sprites of their own. The ids are assigned here, never by the build.
 */
public final class DerivedIds {
    private DerivedIds() {}

    /** Returns the sprites that a row shows mirrored and that have no mirror id yet. */
    public static List<Sprite> spritesWithoutMirrorId(Row row) {
        return mirroredSprites(row)
                .filter(sprite -> !sprite.eIsProxy() && !sprite.isSetMirrorId())
                .distinct()
                .toList();
    }

    public static boolean areMissing(Project project, Animation animation) {
        SpriteEngine engine = SpriteEngine.of(project);
        return animation.getPhases().stream()
                .anyMatch(phase -> engine.needsId(phase) && !phase.isSetId()
                        || engine.needsMirrorIds()
                                && phase.getRows().stream()
                                        .anyMatch(row ->
                                                !spritesWithoutMirrorId(row).isEmpty()));
    }

    /** Whether a reference by id names a phase or a mirrored frame. */
    public static boolean isDerivedId(Project project, Ref byId) {
        return project.index().derivedIds(project.types().get(byId.type())).stream()
                .anyMatch(derived -> byId.id().equals(OptionalInt.of(derived.id())));
    }

    /** Returns the fix that assigns the missing ids of a saved animation. */
    public static Fix fix(Ref animation) {
        return new Fix(
                "Give ids to the phases and mirrored frames of " + animation,
                true,
                draft -> assign(draft, draft.edit(animation, Animation.class)));
    }

    /** Assigns the missing ids. The animation must be one that the draft has created or is editing. */
    public static void assign(Draft draft, Animation animation) {
        Project project = draft.project();
        SpriteEngine engine = SpriteEngine.of(project);
        for (Phase phase : animation.getPhases()) {
            if (engine.needsId(phase) && !phase.isSetId()) {
                phase.setId(draft.takeId(project.types().get(SpriteTypes.ANIMATION)));
            }
            phase.getRows().stream()
                    .filter(row -> engine.needsMirrorIds())
                    .flatMap(DerivedIds::mirroredSprites)
                    .map(Ref::to)
                    .forEach(ref -> draft.current(ref)
                            .map(Sprite.class::cast)
                            .or(() -> project.resolve(ref)
                                    .filter(saved -> !((Sprite) saved).isSetMirrorId())
                                    .map(saved -> draft.edit(ref, Sprite.class)))
                            .filter(sprite -> !sprite.isSetMirrorId())
                            .ifPresent(sprite -> sprite.setMirrorId(
                                    draft.takeId(project.types().get(SpriteTypes.SPRITE)))));
        }
    }

    private static Stream<Sprite> mirroredSprites(Row row) {
        return Playback.sourceRow(row).filter(source -> source != row).stream()
                .flatMap(source -> source.getFrames().stream())
                .map(Frame::getSprite);
    }
}
