package org.inlay.levels.values;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A path of straight lines through one or more points, written {@code 600,100 300,180 0,100}. */
public record Route(List<Spot> points) {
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

    public double length() {
        return IntStream.range(1, points.size())
                .mapToDouble(i -> points.get(i).minus(points.get(i - 1)).length())
                .sum();
    }

    /** Returns the position at a distance from the start, clamped to the end. A path of zero length points south. */
    public Place at(double distance) {
        double left = distance;
        Place place = new Place(points.get(0).x(), points.get(0).y(), Math.PI / 2);
        for (int i = 1; i < points.size() && left >= 0; i++) {
            Spot from = points.get(i - 1);
            Spot way = points.get(i).minus(from);
            if (way.length() > 0) {
                double share = Math.min(1, left / way.length());
                place = new Place(from.x() + share * way.x(), from.y() + share * way.y(), Math.atan2(way.y(), way.x()));
                left -= way.length();
            }
        }
        return place;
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
}
