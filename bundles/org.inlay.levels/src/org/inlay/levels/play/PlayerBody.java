package org.inlay.levels.play;

import org.inlay.core.Ref;
import org.inlay.levels.ResolvedEntity;
import org.inlay.levels.model.LevelsPackage.Literals;
import org.inlay.levels.values.Box;
import org.inlay.sprites.values.Position;

/** One life of the player. */
final class PlayerBody extends Body {
    /** How long a player cannot be hit after a hit, and after it has respawned. */
    static final long SHIELD_MICROS = 1_000_000;

    /** In pixels a second, for a player without a movement component. */
    private static final int SPEED = 120;

    long shieldedUntil;
    Ref entity;

    PlayerBody(Simulation game, Ref entity, Position place) {
        super(game, true);
        this.entity = entity;
        this.place = place;
    }

    @Override
    ResolvedEntity resolve() {
        return game.resolve(entity);
    }

    @Override
    void move(long elapsed) {
        Simulation.Controls keys = game.controls();
        // A player that has spawned in this step already stands where the view has carried it.
        long carriedUntil = Math.max(spawnTime, game.time() - elapsed);
        Position way =
                Motion.of(game.view().scrolled(game.time()).minus(game.view().scrolled(carriedUntil)));
        isMoving = keys.east() != 0 || keys.south() != 0;
        if (isMoving) {
            int speed = resolved.component(Literals.MOVEMENT).isPresent() ? motion.speed() : SPEED;
            double share = (double) speed * elapsed / Motion.SECOND / StrictMath.hypot(keys.east(), keys.south());
            heading = StrictMath.atan2(keys.south(), keys.east());
            way = way.plus(new Position(keys.east() * share, keys.south() * share));
        }
        walk(way);
        Box room = game.view().follows()
                ? new Box(0, 0, game.view().stage().width(), game.view().stage().height())
                : game.visibleArea();
        moveTo(place.plus(new Position(
                Math.max(room.x() - box.getMinX(), Math.min(0, room.x() + room.width() - box.getMaxX())),
                Math.max(room.y() - box.getMinY(), Math.min(0, room.y() + room.height() - box.getMaxY())))));
    }

    @Override
    boolean wantsToFire() {
        return game.controls().fires();
    }

    @Override
    boolean isShielded() {
        return game.time() < shieldedUntil;
    }
}
