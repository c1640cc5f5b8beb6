package org.inlay.levels.values;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A path through one or more points, written {@code 600,100 300,180 0,100}. Its {@link #course} joins them with
 * straight lines or with a curve.
 */
public record Route(List<Spot> points) {
    /** A curve has this many straight steps from one point to the next. */
    public static final int STEPS = 16;

    private static final Pattern POINT = Pattern.compile("\\G" + Spot.SPELLING + "(?:\\s+|$)");

    /**
     * A position along the path.
     *
     * @param angle the direction of travel there, in radians clockwise from east
     */
    public record Place(double x, double y, double angle) {}

    public Route {
        points = List.copyOf(points);
        if (points.isEmpty()) {
            throw new IllegalArgumentException("a path needs a point");
        }
    }

    public static Route parse(String text) {
        List<MatchResult> matches = POINT.matcher(text.strip()).results().toList();
        if (matches.isEmpty()
                || matches.get(matches.size() - 1).end() < text.strip().length()) {
            throw new IllegalArgumentException("expected points with spaces between them, such as 600,100 0,100");
        }
        return new Route(matches.stream().map(Spot::of).toList());
    }

    /** Returns the length of the straight course. */
    public double length() {
        return course(false).length();
    }

    /** Returns a position on the straight course, as {@link Course#at} does. */
    public Place at(double distance) {
        return course(false).at(distance);
    }

    /**
     * Returns the line that is followed. The corners of a straight course are the points themselves.
     *
     * <p>A curved course is a Catmull-Rom spline, cut into straight steps. From each point {@code b} to the next one
     * {@code c}, let {@code a} be the point before and {@code d} the point after; where the path has none, {@code a} is
     * {@code b} and {@code d} is {@code c}. The corners are the first point and then, for {@code t} = 1/16, 2/16 … 1,
     * in x and in y and without rounding:
     *
     * <pre>
     * b + t * ((c - a) + t * ((2a - 5b + 4c - d) + t * (3b - a - 3c + d))) / 2
     * </pre>
     */
    public Course course(boolean isCurved) {
        List<Course.Corner> corners = new ArrayList<>();
        corners.add(new Course.Corner(points.get(0).x(), points.get(0).y()));
        int steps = isCurved ? STEPS : 1;
        for (int i = 1; i < points.size(); i++) {
            Spot a = points.get(Math.max(0, i - 2));
            Spot b = points.get(i - 1);
            Spot c = points.get(i);
            Spot d = points.get(Math.min(points.size() - 1, i + 1));
            for (int step = 1; step <= steps; step++) {
                double t = (double) step / steps;
                corners.add(new Course.Corner(
                        spline(a.x(), b.x(), c.x(), d.x(), t), spline(a.y(), b.y(), c.y(), d.y(), t)));
            }
        }
        return new Course(corners);
    }

    /** Returns a copy of this path with a change applied to its list of points. */
    public Route with(Consumer<List<Spot>> change) {
        List<Spot> changed = new ArrayList<>(points);
        change.accept(changed);
        return new Route(changed);
    }

    @Override
    public String toString() {
        return points.stream().map(Spot::toString).collect(Collectors.joining(" "));
    }

    private static double spline(double a, double b, double c, double d, double t) {
        return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * b - a - 3 * c + d))) / 2;
    }
}
