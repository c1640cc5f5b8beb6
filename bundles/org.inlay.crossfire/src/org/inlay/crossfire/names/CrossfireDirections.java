package org.inlay.crossfire.names;

import java.util.List;
import java.util.Optional;
import org.inlay.sprites.model.Facing;

/** Crossfire's directions: 1 is north, the others follow clockwise, and 0 is none. */
public final class CrossfireDirections {
    public static final int COUNT = 8;

    /** The number of runs in a turnable object's frame list: one for each direction from 0 to 8. */
    public static final int TURNABLE_RUNS = 9;

    private static final List<Facing> CLOCKWISE = List.of(
            Facing.NORTH,
            Facing.NORTHEAST,
            Facing.EAST,
            Facing.SOUTHEAST,
            Facing.SOUTH,
            Facing.SOUTHWEST,
            Facing.WEST,
            Facing.NORTHWEST);

    /**
     * The two orientations of an object that is only mirrored, such as a gate or a sign. The ordinal is the direction
     * digit in a face's name.
     */
    public enum TwoWayOrientation {
        LEFT_OR_VERTICAL(Facing.WEST),
        RIGHT_OR_HORIZONTAL(Facing.EAST);

        private final Facing facing;

        TwoWayOrientation(Facing facing) {
            this.facing = facing;
        }

        public Facing facing() {
            return facing;
        }
    }

    private CrossfireDirections() {}

    public static Optional<Facing> facing(int direction) {
        return direction < 1 || direction > COUNT ? Optional.empty() : Optional.of(CLOCKWISE.get(direction - 1));
    }

    public static int direction(Facing facing) {
        return CLOCKWISE.indexOf(facing) + 1;
    }

    /**
     * Returns which of an animation's equal runs shows for a direction. For a number of runs that the server does not
     * support, this is the first.
     */
    public static int runFor(int runs, int direction) {
        return switch (runs) {
            case 2, 4, COUNT -> Math.max(0, direction - 1) * runs / COUNT;
            case TURNABLE_RUNS -> direction;
            default -> 0;
        };
    }

    /** The direction that the faces of a run are usually named for. */
    public static int directionOfRun(int runs, int run) {
        return switch (runs) {
            case 2 -> 3 + 4 * run;
            case 4, COUNT -> 1 + run * COUNT / runs;
            case TURNABLE_RUNS -> run;
            default -> 1;
        };
    }
}
