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

/** The ids of what an animation has and its engine lacks: further phases, and mirrored frames. The build gives none out. */
public final class DerivedIds {
    private DerivedIds() {}

    /** The sprites that a row shows mirrored, and that have no id for that. */
    public static List<Sprite> lacking(Row row) {
        return mirrored(row)
                .filter(sprite -> !sprite.eIsProxy() && !sprite.isSetMirrorId())
                .distinct()
                .toList();
    }

    public static boolean areLacking(Project project, Animation animation) {
        SpriteEngine engine = SpriteEngine.of(project);
        return animation.getPhases().stream()
                .anyMatch(phase -> engine.needsId(phase) && !phase.isSetId()
                        || engine.needsMirrorIds()
                                && phase.getRows().stream()
                                        .anyMatch(row -> !lacking(row).isEmpty()));
    }

    /** Whether a phase or a mirrored frame has an id. */
    public static boolean has(Project project, Ref byId) {
        return project.index().derivedIds(project.types().get(byId.type())).stream()
                .anyMatch(derived -> byId.id().equals(OptionalInt.of(derived.id())));
    }

    /** For a saved animation. */
    public static Fix fix(Ref animation) {
        return new Fix(
                "Give ids to the phases and mirrored frames of " + animation,
                true,
                draft -> give(draft, draft.edit(animation, Animation.class)));
    }

    /** For an animation that the draft has created, or its copy of one. */
    public static void give(Draft draft, Animation animation) {
        Project project = draft.project();
        SpriteEngine engine = SpriteEngine.of(project);
        for (Phase phase : animation.getPhases()) {
            if (engine.needsId(phase) && !phase.isSetId()) {
                phase.setId(draft.takeId(project.types().get(SpriteTypes.ANIMATION)));
            }
            phase.getRows().stream()
                    .filter(row -> engine.needsMirrorIds())
                    .flatMap(DerivedIds::mirrored)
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

    private static Stream<Sprite> mirrored(Row row) {
        return Playback.source(row).filter(source -> source != row).stream()
                .flatMap(source -> source.getFrames().stream())
                .map(Frame::getSprite);
    }
}
