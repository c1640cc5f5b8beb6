package org.inlay.bake.render;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.model.Facing;

/**
 * The directions and angles from which a model is drawn.
 *
 * @param tilt degrees above the horizon
 * @param turn degrees added to the model's rotation in every direction, from south towards east
 * @param distance the eye's distance for a perspective view, in radii of the model; empty for an orthographic view
 */
public record Camera(int directions, double tilt, double turn, OptionalDouble distance) {
    private static final List<String> DIRECTION_NAMES = List.of(
            "south",
            "southsoutheast",
            "southeast",
            "eastsoutheast",
            "east",
            "eastnortheast",
            "northeast",
            "northnortheast",
            "north",
            "northnorthwest",
            "northwest",
            "westnorthwest",
            "west",
            "westsouthwest",
            "southwest",
            "southsouthwest");
    private static final double MIN_DISTANCE = 1.2;

    public Camera {
        if (!List.of(1, 4, 8, 16).contains(directions)) {
            throw Refusal.badInput("there are 1, 4, 8 or 16 directions, not " + directions);
        }
        if (!(Math.abs(tilt) <= 90) || !(Math.abs(turn) <= 360)) {
            throw Refusal.badInput("the tilt is from -90 to 90 degrees, and the turn from -360 to 360");
        }
        if (distance.isPresent() && !(distance.getAsDouble() >= MIN_DISTANCE && distance.getAsDouble() <= 1000)) {
            throw Refusal.badInput("the distance is from " + MIN_DISTANCE + " to 1000 radii of the model, not "
                    + distance.getAsDouble());
        }
    }

    /**
     * Returns a direction's compass name. Direction 0 is south and faces the viewer; the others follow by way of east,
     * which faces right.
     */
    public String nameOf(int direction) {
        return DIRECTION_NAMES.get(direction * DIRECTION_NAMES.size() / directions);
    }

    /** Returns a direction's facing. With sixteen directions, every second one has no facing. */
    public Optional<Facing> facingOf(int direction) {
        return Facing.VALUES.stream()
                .filter(facing -> facing.getLiteral().equalsIgnoreCase(nameOf(direction)))
                .findFirst();
    }

    /** Returns the model's rotation for a direction, in degrees. */
    public double yawOf(int direction) {
        return turn + 360.0 * direction / directions;
    }
}
