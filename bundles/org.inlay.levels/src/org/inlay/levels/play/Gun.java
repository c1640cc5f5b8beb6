package org.inlay.levels.play;

import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.inlay.core.Ref;
import org.inlay.levels.Levels;
import org.inlay.levels.ResolvedComponent;
import org.inlay.levels.model.Aim;
import org.inlay.levels.model.Cue;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.LevelsPackage.Literals;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.Facings;
import org.inlay.sprites.values.Micros;
import org.inlay.sprites.values.Position;

/**
 * One weapon of a body, with the times at which it fires. It fires at most one shot in a step, however short its
 * interval.
 */
final class Gun {
    private static final int MAX_SPREAD_COUNT = 360;

    final Body owner;
    private ResolvedComponent weapon;

    /**
     * When the last burst and the last shot were due. Later ones count from these, so an edit of the interval applies
     * at once.
     */
    private long burstAt;

    private long shotAt;
    private int shotsLeft;

    Gun(Body owner) {
        this.owner = owner;
        this.burstAt = owner instanceof PlayerBody ? Long.MIN_VALUE / 2 : owner.game.time();
    }

    Gun set(ResolvedComponent settings) {
        weapon = settings;
        return this;
    }

    /** Fires the shot that is due in this step, if there is one. */
    void step() {
        long now = owner.game.time();
        long nextBurst = burstAt + micros(Literals.WEAPON__INTERVAL);
        if (shotsLeft <= 0 && now >= nextBurst && owner.wantsToFire()) {
            // Counting on from the due time keeps the rate exact for an interval that is no multiple of a step.
            burstAt = now - nextBurst <= Simulation.STEP ? nextBurst : now;
            shotAt = burstAt;
            shotsLeft = number(Literals.WEAPON__BURST_COUNT);
        } else if (shotsLeft > 0 && now >= shotAt + micros(Literals.WEAPON__BURST_GAP)) {
            shotAt += micros(Literals.WEAPON__BURST_GAP);
        } else {
            return;
        }
        shotsLeft--;
        shoot();
    }

    Position muzzle() {
        return owner.pivot().plus(Motion.of(weapon.value(Literals.WEAPON__MUZZLE, Spot.class)));
    }

    int number(EAttribute field) {
        return weapon.value(field, Integer.class);
    }

    long micros(EAttribute field) {
        return Behaviours.capped(weapon.value(field, Micros.class));
    }

    private void shoot() {
        Combat combat = owner.game.combat();
        boolean isBeam = number(Literals.WEAPON__BEAM_LENGTH) > 0;
        Optional<Ref> bullet = Levels.resolved(weapon.value(Literals.WEAPON__BULLET, Entity.class))
                .map(Ref::to);
        if ((isBeam || bullet.isPresent()) && combat.hasRoomForShot(owner, isBeam)) {
            int count = Math.min(MAX_SPREAD_COUNT, number(Literals.WEAPON__SPREAD_COUNT));
            double aim = aim() + Math.toRadians(number(Literals.WEAPON__DIRECTION));
            for (int index = 0; index < count && combat.hasRoomForShot(owner, isBeam); index++) {
                double angle =
                        aim + Math.toRadians((index - (count - 1) / 2.0) * number(Literals.WEAPON__SPREAD_ANGLE));
                if (isBeam) {
                    combat.add(new Beam(this, angle));
                } else {
                    combat.add(new BulletBody(owner, bullet.get(), muzzle(), angle));
                }
            }
            owner.game.cue(owner, Cue.FIRE);
        }
    }

    private double aim() {
        double ahead = Actor.fixedFacing(owner.resolved)
                .map(facing -> Facings.CLOCKWISE.indexOf(facing) * Math.PI / 4)
                .orElse(owner.heading);
        return switch (weapon.value(Literals.WEAPON__AIM, Aim.class)) {
            case AHEAD -> ahead;
            case FIXED -> 0;
            case PLAYER ->
                owner.game
                        .combat()
                        .nearestTarget(owner)
                        .map(target -> Motion.angleOf(
                                new Position(target.box.getCenterX(), target.box.getCenterY()).minus(muzzle())))
                        .orElse(ahead);
        };
    }
}
