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
    static final int MOST_MEMBERS = 1000;

    /** The most bullets of one side. Each side has its own, so that the other's cannot disarm it. */
    static final int MOST_BULLETS = 500;

    /** The most beams of one side. */
    static final int MOST_BEAMS = 32;

    private static final long BLAST = 300_000;

    /** What one side has on the stage. */
    private static final class Side {
        private final List<Beam> beams = new ArrayList<>();
        private final List<Body> targets = new ArrayList<>();
        private int bullets;
    }

    /** Where and when something was destroyed. */
    record Blast(Spot place, int size, long start) {
        /** Returns how far it has come at a time, from 0 to 1. */
        double progress(long time) {
            return (double) (time - start) / BLAST;
        }
    }

    private final Simulation game;
    private final List<Body> bodies = new ArrayList<>();
    private final List<Blast> blasts = new ArrayList<>();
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

    List<Blast> blasts() {
        return blasts;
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
        boolean hasRoom = isBeam ? side.beams.size() < MOST_BEAMS : side.bullets < MOST_BULLETS;
        if (!hasRoom) {
            game.reached(isBeam ? MOST_BEAMS + " beams a side" : MOST_BULLETS + " bullets a side");
        }
        return hasRoom;
    }

    Optional<Body> nearestTarget(Body from) {
        return side(!from.isFriendly).targets.stream()
                .filter(Body::isTarget)
                .min(Comparator.comparingDouble(target -> squared(from, target)));
    }

    /** Moves everything, fires the weapons that are due, and counts the hits. */
    void step(long elapsed) {
        Stream.of(friends, foes).forEach(side -> side.beams.removeIf(Beam::isOver));
        bodies.forEach(body -> body.move(elapsed));
        sweep();
        List.copyOf(bodies).forEach(body -> body.guns.values().forEach(Gun::step));
        beams().forEach(this::burn);
        for (Body body : bodies) {
            if (body instanceof BulletBody bullet) {
                strike(bullet);
            }
        }
        game.player().ifPresent(player -> ram((PlayerBody) player));
        sweep();
        blasts.removeIf(blast -> blast.progress(game.time()) >= 1);
    }

    /** Drops what has gone, and sorts the rest by side. */
    void sweep() {
        bodies.removeIf(body -> body.isGone);
        Box sight = game.sight();
        for (Side side : List.of(friends, foes)) {
            side.targets.clear();
            side.bullets = 0;
        }
        for (Body body : bodies) {
            side(body.isFriendly).bullets += body instanceof BulletBody ? 1 : 0;
            // What the player cannot see yet is safe from its bullets.
            if (body.isTarget() && body.box.intersects(sight.x(), sight.y(), sight.width(), sight.height())) {
                side(body.isFriendly).targets.add(body);
            }
        }
    }

    private void burn(Beam beam) {
        beam.follow();
        for (Body target : side(!beam.gun.owner.isFriendly).targets) {
            if (isOpen(target) && target.box.intersectsLine(beam.line) && beam.struck.add(target)) {
                hurt(target, beam.damage());
            }
        }
    }

    /** A bullet is spent on the first target along its way. */
    private void strike(BulletBody bullet) {
        if (bullet.isGone || bullet.box.isEmpty()) {
            return;
        }
        Rectangle2D box = bullet.box;
        double fromX = box.getX() - bullet.stride.x();
        double fromY = box.getY() - bullet.stride.y();
        Rectangle2D grown = new Rectangle2D.Double();
        side(!bullet.isFriendly).targets.stream()
                .filter(target -> {
                    Rectangle2D hit = target.box;
                    grown.setRect(
                            hit.getX() - box.getWidth(),
                            hit.getY() - box.getHeight(),
                            hit.getWidth() + box.getWidth(),
                            hit.getHeight() + box.getHeight());
                    return grown.intersectsLine(fromX, fromY, box.getX(), box.getY()) && isOpen(target);
                })
                .min(Comparator.comparingDouble(
                        target -> target.place.x() * bullet.stride.x() + target.place.y() * bullet.stride.y()))
                .ifPresent(target -> {
                    bullet.isGone = true;
                    game.cue(bullet, Cue.DEATH);
                    hurt(target, bullet.damage);
                });
    }

    private void ram(PlayerBody player) {
        for (Body other : bodies) {
            if (other instanceof MemberBody
                    && !other.isGone
                    && !player.isGone
                    && !player.isShielded()
                    && (other.damage > 0 || player.damage > 0)
                    && other.box.intersects(player.box)) {
                hurt(other, player.damage);
                hurt(player, other.damage);
                player.shieldedUntil = game.time() + PlayerBody.SHIELD;
            }
        }
    }

    private void hurt(Body target, int damage) {
        if (damage <= 0
                || !target.isTarget()
                || target.makeup.valueOrDefault(Literals.HEALTH__INVULNERABLE, Boolean.class)) {
            return;
        }
        target.harm += damage;
        target.hurtAt = game.time();
        target.isGone = target.harm >= target.maxHealth;
        game.cue(target, target.isGone ? Cue.DEATH : Cue.HURT);
        if (target instanceof PlayerBody player) {
            player.shieldedUntil = game.time() + PlayerBody.SHIELD;
        }
        if (target.isGone) {
            destroyed += target instanceof MemberBody ? 1 : 0;
            blasts.add(new Blast(
                    Spot.rounded(target.box.getCenterX(), target.box.getCenterY()),
                    (int) target.box.getWidth(),
                    game.time()));
        }
    }

    private static boolean isOpen(Body target) {
        return !target.isGone && !target.isShielded();
    }

    private static double squared(Body one, Body other) {
        return Point2D.distanceSq(one.place.x(), one.place.y(), other.place.x(), other.place.y());
    }

    private Side side(boolean isFriendly) {
        return isFriendly ? friends : foes;
    }
}
