package org.inlay.levels.values;

import java.util.List;
import java.util.stream.IntStream;

/** The straight steps along which a {@link Route} is followed, at an even speed. */
public record Course(List<Corner> corners) {
    /** The end of a step, in pixels. */
    public record Corner(double x, double y) {
        public Spot rounded() {
            return Spot.rounded(x, y);
        }

        private double distanceTo(Corner other) {
            return Math.hypot(other.x - x, other.y - y);
        }
    }

    public Course {
        corners = List.copyOf(corners);
    }

    public double length() {
        return IntStream.range(1, corners.size())
                .mapToDouble(i -> corners.get(i - 1).distanceTo(corners.get(i)))
                .sum();
    }

    /**
     * Returns the position at a distance from the start, clamped to the end. At a corner, the direction is that of the
     * step that begins there. A course of zero length points south.
     */
    public Route.Place at(double distance) {
        double left = distance;
        Route.Place place = new Route.Place(corners.get(0).x, corners.get(0).y, Math.PI / 2);
        for (int i = 1; i < corners.size() && left >= 0; i++) {
            Corner from = corners.get(i - 1);
            Corner to = corners.get(i);
            double length = from.distanceTo(to);
            if (length > 0) {
                double share = Math.min(1, left / length);
                place = new Route.Place(
                        from.x + share * (to.x - from.x),
                        from.y + share * (to.y - from.y),
                        Math.atan2(to.y - from.y, to.x - from.x));
                left -= length;
            }
        }
        return place;
    }
}
