package org.inlay.levels.play;

import java.util.Optional;
import java.util.OptionalDouble;
import org.inlay.assets.PivotedImage;
import org.inlay.assets.values.Alignment;
import org.inlay.core.Project;
import org.inlay.graphics.Pixels;
import org.inlay.levels.Levels;
import org.inlay.levels.ResolvedEntity;
import org.inlay.levels.model.LevelsPackage.Literals;
import org.inlay.levels.values.Box;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.Facings;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;

/**
 * An entity at a position on the stage.
 *
 * @param heading its direction of travel, in radians clockwise from east
 */
public record Actor(ResolvedEntity makeup, Spot place, OptionalDouble heading) {

    /** An actor's image, and the position of the image's top left corner on the stage. */
    public record Look(Pixels pixels, Spot corner) {}

    public static Actor standing(ResolvedEntity resolved, Spot place) {
        return new Actor(resolved, place, OptionalDouble.empty());
    }

    /** Returns the position of the actor's pivot on the stage. */
    public Spot pivot() {
        return place.plus(makeup.valueOrDefault(Literals.SPATIAL__OFFSET, Spot.class));
    }

    public int layer() {
        return makeup.valueOrDefault(Literals.SPATIAL__LAYER, Integer.class);
    }

    /** Returns the actor's collision box, in stage coordinates. */
    public Optional<Box> box() {
        return makeup.value(Literals.COLLISION__BOX, Box.class)
                .map(box -> new Box(pivot().x() + box.x(), pivot().y() + box.y(), box.width(), box.height()));
    }

    /**
     * Returns a preview of the actor at a time, or empty if it has no appearance. A missing animation shows as a
     * placeholder.
     */
    public Optional<Look> look(Project project, long micros) {
        return look(SpritePainter.forPreview(project), micros);
    }

    /** Like {@link #look(Project, long)}, but a phase that plays once starts again after a pause. */
    public Optional<Look> replayingLook(Project project, long micros) {
        return look(SpritePainter.forPreview(project).replaying(), micros);
    }

    private Optional<Look> look(SpritePainter painter, long micros) {
        String phase = makeup.valueOrDefault(Literals.APPEARANCE__PHASE, String.class);
        return makeup.value(Literals.APPEARANCE__ANIMATION, Animation.class).map(animation -> {
            PivotedImage picture = Levels.resolved(animation)
                    .flatMap(found -> painter.playback().timeline(found, phase, facing()))
                    .map(timeline -> timeline.at(micros))
                    .map(shown -> {
                        PivotedImage plain =
                                PivotedImage.of(painter, shown.frame().getSprite());
                        return shown.isMirrored() ? plain.mirrored() : plain;
                    })
                    .orElseGet(() -> new PivotedImage(painter.placeholder(), Alignment.MIDDLE));
            Pixels pixels = picture.pixels();
            return new Look(
                    pixels,
                    pivot().minus(Spot.rounded(
                            picture.pivot().x() * pixels.width(),
                            picture.pivot().y() * pixels.height())));
        });
    }

    private Facing facing() {
        boolean isFixed = makeup.component(Literals.APPEARANCE)
                .filter(component -> !component.isDecidedAtRuntime(Literals.APPEARANCE__FACING))
                .isPresent();
        return isFixed || heading.isEmpty()
                ? makeup.valueOrDefault(Literals.APPEARANCE__FACING, Facing.class)
                : Facings.nearest(heading.getAsDouble());
    }
}
