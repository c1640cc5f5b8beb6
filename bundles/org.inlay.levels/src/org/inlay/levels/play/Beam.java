package org.inlay.levels.play;

import java.awt.geom.Line2D;
import java.util.HashSet;
import java.util.Set;
import org.inlay.levels.model.LevelsPackage.Literals;
import org.inlay.sprites.values.Position;

/** A line from a weapon's muzzle, which moves with the shooter and hurts each target once. */
final class Beam {
    /** In pixels. */
    private static final int LONGEST = 2048;

    final Gun gun;
    final Line2D line = new Line2D.Double();
    final Set<Body> struck = new HashSet<>();
    private final double angle;
    private final long spawnTime;

    Beam(Gun gun, double angle) {
        this.gun = gun;
        this.angle = angle;
        this.spawnTime = gun.owner.game.time();
    }

    void follow() {
        Position from = gun.muzzle();
        double length = Math.min(LONGEST, gun.number(Literals.WEAPON__BEAM_LENGTH));
        Position to = from.plus(Motion.towards(
                angle, gun.owner.isSolid ? gun.owner.game.stageMap().reach(from, angle, length) : length));
        line.setLine(from.x(), from.y(), to.x(), to.y());
    }

    int damage() {
        return gun.number(Literals.WEAPON__BEAM_DAMAGE);
    }

    boolean isOver() {
        return gun.owner.isGone || gun.owner.game.time() - spawnTime >= gun.micros(Literals.WEAPON__BEAM_DURATION);
    }
}
