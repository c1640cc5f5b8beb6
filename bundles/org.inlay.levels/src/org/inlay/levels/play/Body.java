package org.inlay.levels.play;

import java.awt.geom.Rectangle2D;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import org.inlay.levels.ResolvedComponent;
import org.inlay.levels.ResolvedEntity;
import org.inlay.levels.model.LevelsPackage.Literals;
import org.inlay.levels.values.Box;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.values.Position;

/**
 * An entity in a level that is played. Its position and damage are kept apart from its components, so an edit to a
 * document changes the components without resetting the rest.
 */
abstract sealed class Body permits PlayerBody, MemberBody, BulletBody {
    final Simulation game;

    /** Whether it is on the player's side. */
    final boolean isFriendly;

    /** The time at which it appeared. */
    final long spawnTime;

    ResolvedEntity resolved;
    Motion motion;
    Position place = Position.ZERO;
    double heading;
    boolean isMoving;
    boolean isGone;

    /** The collision box on the stage, as of the last move. It is empty if the entity has no collision. */
    final Rectangle2D box = new Rectangle2D.Double();

    boolean isSolid;
    int damage;

    /** The health that it starts with, or 0 if it has no health. */
    int maxHealth;

    /** The damage that it has taken. */
    long damageTaken;

    long hurtAt = Long.MIN_VALUE / 2;
    Map<String, Gun> guns = Map.of();
    private Box shape;
    private Position offset;

    Body(Simulation game, boolean isFriendly) {
        this.game = game;
        this.isFriendly = isFriendly;
        this.spawnTime = game.time();
    }

    /** Returns the components as the documents have them now. */
    abstract ResolvedEntity resolve();

    /** Moves to where it is at the game's time, some microseconds after the last move. */
    abstract void move(long elapsed);

    /** Whether its weapons fire when they are ready. */
    boolean wantsToFire() {
        return game.isInView(pivot(), 0);
    }

    /** Reads the components, at first and after each edit. */
    final void update() {
        resolved = resolve();
        motion = Motion.of(resolved);
        offset = Motion.of(resolved.valueOrDefault(Literals.SPATIAL__OFFSET, Spot.class));
        shape = resolved.value(Literals.COLLISION__BOX, Box.class).orElse(new Box(0, 0, 0, 0));
        isSolid = resolved.value(Literals.COLLISION__SOLID, Boolean.class).orElse(false);
        damage = resolved.valueOrDefault(Literals.COLLISION__DAMAGE, Integer.class);
        maxHealth = resolved.value(Literals.HEALTH__MAX, Integer.class)
                .map(max -> Math.max(1, max))
                .orElse(0);
        Map<String, Gun> updated = new LinkedHashMap<>();
        for (ResolvedComponent weapon : resolved.all(Literals.WEAPON)) {
            updated.put(
                    weapon.name(),
                    Objects.requireNonNullElseGet(guns.get(weapon.name()), () -> new Gun(this))
                            .set(weapon));
        }
        guns = updated;
        moveTo(place);
    }

    final void moveTo(Position next) {
        place = next;
        box.setRect(pivot().x() + shape.x(), pivot().y() + shape.y(), shape.width(), shape.height());
    }

    /** Moves by an offset, or as far as the walls allow if it is solid. */
    final void walk(Position way) {
        moveTo(place.plus(isSolid ? game.stageMap().slide(box, way) : way));
    }

    final Position pivot() {
        return place.plus(offset);
    }

    /** Whether the other side can hit it. */
    final boolean isTarget() {
        return !isGone && maxHealth > 0 && !box.isEmpty();
    }

    /** The health that is left. What is still there has at least 1, even if an edit has lowered its maximum. */
    final int health() {
        return (int) Math.max(isGone || maxHealth == 0 ? 0 : 1, maxHealth - damageTaken);
    }

    /** Whether nothing touches it for now. */
    boolean isShielded() {
        return false;
    }

    final Actor actor() {
        return new Actor(resolved, Spot.rounded(place.x(), place.y()), OptionalDouble.of(heading), isMoving);
    }
}
