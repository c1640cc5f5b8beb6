package org.inlay.sprites.values;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The corners of a line or a polygon, spelt {@code 0,0 16,0 16,8}. */
public record PointList(List<Position> points) {
    public PointList {
        points = List.copyOf(points);
    }

    public static PointList parse(String text) {
        return new PointList(Stream.of(text.strip().replaceAll("\\s*,\\s*", ",").split("\\s+"))
                .filter(point -> !point.isEmpty())
                .map(Position::parse)
                .toList());
    }

    @Override
    public String toString() {
        return points.stream().map(Position::toString).collect(Collectors.joining(" "));
    }
}
