package org.inlay.levels.play;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.inlay.levels.model.Cue;
import org.inlay.levels.model.LevelsPackage.Literals;
import org.inlay.levels.values.Box;
import org.inlay.levels.values.Spot;

/** Holds the bodies and beams of a level that is played, and counts their hits. */
final class Combat {
    /** The most members of waves on the stage at once. */
    static final int MAX_MEMBERS = 1000;

    /** The most bullets of one side. The limit is for each side, so that enemy fire cannot stop the player shooting. */
    static final int MAX_BULLETS = 500;

    /** The most beams of one side. */
    static final int MAX_BEAMS = 32;

    private static final long EXPLOSION_MICROS = 300_000;

    /** What one side has on the stage. */
    private static final class Side {
        private final List<Beam> beams = new ArrayList<>();
        private final List<Body> targets = new ArrayList<>();
        private int bullets;
    }

    /** Where and when something was destroyed. */
    record Explosion(Spot place, int size, long start) {
        /** Returns how far it has come at a time, from 0 to 1. */
        double progress(long time) {
            return (double) (time - start) / EXPLOSION_MICROS;
        }
    }

    private final Simulation game;
    private final List<Body> bodies = new ArrayList<>();
    private final List<Explosion> explosions = new ArrayList<>();
    private final Side friends = new Side();
    private final Side foes = new Side();
    private int destroyed;

    Combat(Simulation game) {
        this.game = game;
    }

    static double distance(Body one, Body other) {
        return StrictMath.hypot(one.place.x() - other.place.x(), one.place.y() - other.place.y());
    }

    /** Returns all bodies, in the order in which they appeared. */
    List<Body> bodies() {
        return bodies;
    }

    Stream<Beam> beams() {
        return Stream.concat(foes.beams.stream(), friends.beams.stream());
    }

    List<Explosion> explosions() {
        return explosions;
    }

    /** How many members of waves have been destroyed. */
    int destroyed() {
        return destroyed;
    }

    void add(Body body) {
        body.update();
        bodies.add(body);
        side(body.isFriendly).bullets += body instanceof BulletBody ? 1 : 0;
        game.cue(body, Cue.SPAWN);
    }

    void add(Beam beam) {
        side(beam.gun.owner.isFriendly).beams.add(beam);
    }

    /** Whether a shooter's side may have another beam or bullet. If not, the game notes that it has reached a limit. */
    boolean hasRoomForShot(Body shooter, boolean isBeam) {
        Side side = side(shooter.isFriendly);
        boolean hasRoom = isBeam ? side.beams.size() < MAX_BEAMS : side.bullets < MAX_BULLETS;
        if (!hasRoom) {
            game.noteLimit(isBeam ? MAX_BEAMS + " beams a side" : MAX_BULLETS + " bullets a side");
        }
        return hasRoom;
    }

    Optional<Body> nearestTarget(Body from) {
        return side(!from.isFriendly).targets.stream()
                .filter(Body::isTarget)
                .min(Comparator.comparingDouble(target -> squaredDistance(from, target)));
    }

    /** Moves everything, fires the weapons that are due, and counts the hits. */
    void step(long elapsed) {
        Stream.of(friends, foes).forEach(side -> side.beams.removeIf(Beam::isOver));
        bodies.forEach(body -> body.move(elapsed));
        removeGone();
        List.copyOf(bodies).forEach(body -> body.guns.values().forEach(Gun::step));
        beams().forEach(this::hitWithBeam);
        for (Body body : bodies) {
            if (body instanceof BulletBody bullet) {
                hitWithBullet(bullet);
            }
        }
        game.player().ifPresent(player -> collideWithMembers((PlayerBody) player));
        removeGone();
        explosions.removeIf(explosion -> explosion.progress(game.time()) >= 1);
    }

    /** Removes the bodies that have gone, and lists the targets of each side again. */
    void removeGone() {
        bodies.removeIf(body -> body.isGone);
        Box visible = game.visibleArea();
        for (Side side : List.of(friends, foes)) {
            side.targets.clear();
            side.bullets = 0;
        }
        for (Body body : bodies) {
            side(body.isFriendly).bullets += body instanceof BulletBody ? 1 : 0;
            // What the player cannot see yet is safe from its bullets.
            if (body.isTarget() && body.box.intersects(visible.x(), visible.y(), visible.width(), visible.height())) {
                side(body.isFriendly).targets.add(body);
            }
        }
    }

    private void hitWithBeam(Beam beam) {
        beam.follow();
        for (Body target : side(!beam.gun.owner.isFriendly).targets) {
            if (canBeHit(target) && target.box.intersectsLine(beam.line) && beam.struck.add(target)) {
                hurt(target, beam.damage());
            }
        }
    }

    /** A bullet is spent on the first target along its way. */
    private void hitWithBullet(BulletBody bullet) {
        if (bullet.isGone || bullet.box.isEmpty()) {
            return;
        }
        Rectangle2D box = bullet.box;
        double fromX = box.getX() - bullet.lastMove.x();
        double fromY = box.getY() - bullet.lastMove.y();
        Rectangle2D grown = new Rectangle2D.Double();
        side(!bullet.isFriendly).targets.stream()
                .filter(target -> {
                    Rectangle2D hit = target.box;
                    grown.setRect(
                            hit.getX() - box.getWidth(),
                            hit.getY() - box.getHeight(),
                            hit.getWidth() + box.getWidth(),
                            hit.getHeight() + box.getHeight());
                    return grown.intersectsLine(fromX, fromY, box.getX(), box.getY()) && canBeHit(target);
                })
                .min(Comparator.comparingDouble(
                        target -> target.place.x() * bullet.lastMove.x() + target.place.y() * bullet.lastMove.y()))
                .ifPresent(target -> {
                    bullet.isGone = true;
                    game.cue(bullet, Cue.DEATH);
                    hurt(target, bullet.damage);
                });
    }

    private void collideWithMembers(PlayerBody player) {
        for (Body other : bodies) {
            if (other instanceof MemberBody
                    && !other.isGone
                    && !player.isGone
                    && !player.isShielded()
                    && (other.damage > 0 || player.damage > 0)
                    && other.box.intersects(player.box)) {
                hurt(other, player.damage);
                hurt(player, other.damage);
                player.shieldedUntil = game.time() + PlayerBody.SHIELD_MICROS;
            }
        }
    }

    private void hurt(Body target, int damage) {
        if (damage <= 0
                || !target.isTarget()
                || target.resolved.valueOrDefault(Literals.HEALTH__INVULNERABLE, Boolean.class)) {
            return;
        }
        target.damageTaken += damage;
        target.hurtAt = game.time();
        target.isGone = target.damageTaken >= target.maxHealth;
        game.cue(target, target.isGone ? Cue.DEATH : Cue.HURT);
        if (target instanceof PlayerBody player) {
            player.shieldedUntil = game.time() + PlayerBody.SHIELD_MICROS;
        }
        if (target.isGone) {
            destroyed += target instanceof MemberBody ? 1 : 0;
            explosions.add(new Explosion(
                    Spot.rounded(target.box.getCenterX(), target.box.getCenterY()),
                    (int) target.box.getWidth(),
                    game.time()));
        }
    }

    private static boolean canBeHit(Body target) {
        return !target.isGone && !target.isShielded();
    }

    private static double squaredDistance(Body one, Body other) {
        return Point2D.distanceSq(one.place.x(), one.place.y(), other.place.x(), other.place.y());
    }

    private Side side(boolean isFriendly) {
        return isFriendly ? friends : foes;
    }
}
