package org.inlay.levels.play;

import java.util.Optional;
import java.util.OptionalDouble;
import org.inlay.assets.AssetSources;
import org.inlay.assets.PivotedImage;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.Bitmap;
import org.inlay.assets.values.Alignment;
import org.inlay.core.Project;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Pixels;
import org.inlay.levels.Levels;
import org.inlay.levels.ResolvedEntity;
import org.inlay.levels.model.LevelsPackage.Literals;
import org.inlay.levels.values.Box;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.Facings;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.collision.WalkDefaults;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;

/**
 * An entity at a position on the stage.
 *
 * @param heading its direction of travel, in radians clockwise from east
 * @param isMoving whether it travels now, and so plays its Moving phase in place of Default
 */
public record Actor(ResolvedEntity entity, Spot place, OptionalDouble heading, boolean isMoving) {

    /** An actor's image, and the position of the image's top left corner on the stage. */
    public record Look(Pixels pixels, Spot corner) {}

    /** Creates an actor that moves if it has a heading. */
    public Actor(ResolvedEntity entity, Spot place, OptionalDouble heading) {
        this(entity, place, heading, heading.isPresent());
    }

    public static Actor standing(ResolvedEntity resolved, Spot place) {
        return new Actor(resolved, place, OptionalDouble.empty());
    }

    /** Returns the position of the actor's pivot on the stage. */
    public Spot pivot() {
        return place.plus(entity.valueOrDefault(Literals.SPATIAL__OFFSET, Spot.class));
    }

    public int layer() {
        return entity.valueOrDefault(Literals.SPATIAL__LAYER, Integer.class);
    }

    /** Returns the actor's collision box, in stage coordinates. */
    public Optional<Box> box() {
        return entity.value(Literals.COLLISION__BOX, Box.class)
                .map(box -> new Box(pivot().x() + box.x(), pivot().y() + box.y(), box.width(), box.height()));
    }

    /**
     * Returns a preview of the actor at a time, or empty if it has no appearance. A missing picture shows as a
     * placeholder.
     */
    public Optional<Look> look(Project project, long micros) {
        return look(project, SpritePainter.forPreview(project), micros);
    }

    /** Like {@link #look(Project, long)}, but a phase that plays once starts again after a pause. */
    public Optional<Look> replayingLook(Project project, long micros) {
        return look(project, SpritePainter.forPreview(project).replaying(), micros);
    }

    Optional<Look> look(Project project, SpritePainter painter, long micros) {
        return entity.value(Literals.APPEARANCE__BITMAP, Asset.class)
                .map(asset -> bitmap(project, asset))
                .or(() -> entity.value(Literals.APPEARANCE__ANIMATION, Animation.class)
                        .map(animation -> frame(painter, animation, micros)))
                .map(found -> found.orElseGet(() -> new PivotedImage(painter.placeholder(), Alignment.MIDDLE)))
                .map(picture -> new Look(
                        picture.pixels(),
                        pivot().minus(Spot.rounded(
                                picture.pivot().x() * picture.pixels().width(),
                                picture.pivot().y() * picture.pixels().height()))));
    }

    /** Returns the facing that an entity keeps wherever it goes, if it has one. */
    static Optional<Facing> fixedFacing(ResolvedEntity entity) {
        return entity.component(Literals.APPEARANCE)
                .filter(component -> !component.isDecidedAtRuntime(Literals.APPEARANCE__FACING))
                .map(component -> component.value(Literals.APPEARANCE__FACING, Facing.class));
    }

    private static Optional<PivotedImage> bitmap(Project project, Asset asset) {
        try {
            return asset.getContent() instanceof Bitmap bitmap
                    ? Optional.of(new PivotedImage(AssetSources.of(project).image(asset), bitmap.getAlign()))
                    : Optional.empty();
        } catch (Refusal reportedOnTheAsset) {
            return Optional.empty();
        }
    }

    private Optional<PivotedImage> frame(SpritePainter painter, Animation animation, long micros) {
        return Levels.resolved(animation)
                .flatMap(found -> painter.playback().timeline(found, phase(found), facing()))
                .map(timeline -> timeline.at(micros))
                .map(shown -> {
                    PivotedImage plain = PivotedImage.of(painter, shown.frame().getSprite());
                    return shown.isMirrored() ? plain.mirrored() : plain;
                });
    }

    private String phase(Animation animation) {
        String stated = entity.valueOrDefault(Literals.APPEARANCE__PHASE, String.class);
        return isMoving
                        && Playback.DEFAULT_PHASE.equalsIgnoreCase(stated)
                        && Playback.phase(animation, WalkDefaults.MOVING).isPresent()
                ? WalkDefaults.MOVING
                : stated;
    }

    private Facing facing() {
        return fixedFacing(entity)
                .orElseGet(() -> heading.isEmpty() ? Facing.SOUTH : Facings.nearest(heading.getAsDouble()));
    }
}
