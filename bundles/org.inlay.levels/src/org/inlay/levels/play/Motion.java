package org.inlay.levels.play;

import java.util.OptionalDouble;
import org.inlay.levels.ResolvedEntity;
import org.inlay.levels.model.LevelsPackage.Literals;
import org.inlay.levels.model.Tactic;
import org.inlay.levels.model.Weave;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.values.Micros;
import org.inlay.sprites.values.Position;

/**
 * How an entity moves, from its movement and its AI.
 *
 * @param speed in pixels a second, and never negative
 * @param period in microseconds
 */
record Motion(int speed, Weave pattern, int amplitude, long period, Tactic tactic, int sight) {
    static final double SECOND = 1e6;

    static Motion of(ResolvedEntity entity) {
        return new Motion(
                Math.max(0, entity.valueOrDefault(Literals.MOVEMENT__SPEED, Integer.class)),
                entity.valueOrDefault(Literals.MOVEMENT__PATTERN, Weave.class),
                entity.valueOrDefault(Literals.MOVEMENT__AMPLITUDE, Integer.class),
                entity.valueOrDefault(Literals.MOVEMENT__PERIOD, Micros.class).value(),
                entity.valueOrDefault(Literals.AI__TACTIC, Tactic.class),
                entity.valueOrDefault(Literals.AI__SIGHT, Integer.class));
    }

    /** Returns the offset of a length in a direction, given in radians clockwise from east. */
    static Position towards(double angle, double length) {
        return new Position(length * StrictMath.cos(angle), length * StrictMath.sin(angle));
    }

    static double angleOf(Position offset) {
        return StrictMath.atan2(offset.y(), offset.x());
    }

    static Position of(Spot spot) {
        return new Position(spot.x(), spot.y());
    }

    /** Returns the pixels that are covered in some microseconds. */
    double distance(long micros) {
        return (double) speed * micros / SECOND;
    }

    /** Returns how far the pattern strays from a line of travel, some microseconds after the start. */
    Position weave(long elapsed, double heading) {
        double turn = period <= 0 ? 0 : 2 * Math.PI * elapsed / period;
        double right = amplitude
                * switch (pattern) {
                    case STRAIGHT -> 0;
                    case SINE, CIRCLE -> StrictMath.sin(turn);
                    case ZIGZAG -> StrictMath.asin(StrictMath.sin(turn)) * 2 / Math.PI;
                };
        Position ahead = towards(heading, pattern == Weave.CIRCLE ? amplitude * (StrictMath.cos(turn) - 1) : 0);
        Position aside = towards(heading, right);
        return new Position(ahead.x() - aside.y(), ahead.y() + aside.x());
    }

    /** Whether the entity chases or flees what it sees. */
    boolean reacts() {
        return tactic == Tactic.CHASE || tactic == Tactic.FLEE;
    }

    /** Returns the heading with which the entity reacts to a target at an offset, or empty if that is out of sight. */
    OptionalDouble reaction(Position offset) {
        return StrictMath.hypot(offset.x(), offset.y()) > sight
                ? OptionalDouble.empty()
                : OptionalDouble.of(angleOf(offset) + (tactic == Tactic.FLEE ? Math.PI : 0));
    }
}
