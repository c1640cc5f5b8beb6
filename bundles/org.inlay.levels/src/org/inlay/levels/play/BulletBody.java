package org.inlay.levels.play;

import org.inlay.core.Ref;
import org.inlay.levels.ResolvedEntity;
import org.inlay.sprites.values.Position;

/** A bullet, which flies on the side of its shooter. */
final class BulletBody extends Body {
    /** In pixels: how far outside the view a bullet is dropped. */
    static final int MARGIN = 64;

    private static final long LIFETIME_MICROS = 10_000_000;

    /** How far it moved in the last step. Hits are looked for along that way, so that a fast bullet skips nothing. */
    Position lastMove = Position.ZERO;

    private final Ref entity;

    /** Its place without its pattern. */
    private Position track;

    BulletBody(Body shooter, Ref entity, Position muzzle, double heading) {
        super(shooter.game, shooter.isFriendly);
        this.entity = entity;
        this.place = muzzle;
        this.track = muzzle;
        this.heading = heading;
    }

    @Override
    ResolvedEntity resolve() {
        return game.resolve(entity);
    }

    @Override
    void move(long elapsed) {
        if (motion.reacts()) {
            game.combat()
                    .nearestTarget(this)
                    .ifPresent(target -> heading =
                            motion.reaction(target.pivot().minus(pivot())).orElse(heading));
        }
        long age = game.time() - spawnTime;
        track = track.plus(Motion.towards(heading, motion.distance(elapsed)));
        Position next = track.plus(motion.weave(age, heading));
        lastMove = next.minus(place);
        isMoving = motion.speed() > 0;
        moveTo(next);
        isGone |= age >= LIFETIME_MICROS
                || !game.isInView(pivot(), MARGIN)
                || isSolid && game.stageMap().blocks(box);
    }
}
