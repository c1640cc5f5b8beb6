package org.inlay.sprites.collision;

import java.awt.geom.Area;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.inlay.sprites.resolved.ObjectOutlines;
import org.inlay.sprites.values.Position;

/** Turns an area into polygons with few corners. */
final class Polygons {
    private Polygons() {}

    /** Returns the outer edge of each piece of an area, the largest first. Holes are filled. */
    static List<List<Position>> of(Area area) {
        List<List<Position>> pieces = ObjectOutlines.corners(area.getPathIterator(null, 0.25)).stream()
                .sorted(Comparator.comparingDouble(piece -> -Math.abs(signedArea(piece))))
                .toList();
        // The edge of a hole runs the other way round.
        return pieces.stream()
                .filter(piece -> signedArea(piece) * signedArea(pieces.get(0)) > 0)
                .toList();
    }

    static double signedArea(List<Position> polygon) {
        return IntStream.range(0, polygon.size())
                        .mapToDouble(index -> {
                            Position from = polygon.get(index);
                            Position to = polygon.get((index + 1) % polygon.size());
                            return from.x() * to.y() - to.x() * from.y();
                        })
                        .sum()
                / 2;
    }

    /** Drops the corners that lie within a distance of the remaining edges, by the method of Douglas and Peucker. */
    static List<Position> simplified(List<Position> polygon, double tolerance) {
        // The ring is cut at a corner that is sure to stay.
        List<Position> ring = new ArrayList<>(polygon);
        Collections.rotate(
                ring,
                -ring.indexOf(Collections.min(
                        ring, Comparator.comparingDouble(Position::y).thenComparingDouble(Position::x))));
        ring.add(ring.get(0));
        List<Position> kept = new ArrayList<>();
        keep(ring, tolerance, kept);
        return kept;
    }

    /** Adds the corners of a line that stay, except its last one. */
    private static void keep(List<Position> line, double tolerance, List<Position> kept) {
        Position from = line.get(0);
        Position to = line.get(line.size() - 1);
        int farthest = 0;
        double distance = tolerance;
        for (int index = 1; index < line.size() - 1; index++) {
            double own = Line2D.ptSegDist(
                    from.x(),
                    from.y(),
                    to.x(),
                    to.y(),
                    line.get(index).x(),
                    line.get(index).y());
            if (own > distance) {
                farthest = index;
                distance = own;
            }
        }
        if (farthest == 0) {
            kept.add(from);
        } else {
            keep(line.subList(0, farthest + 1), tolerance, kept);
            keep(line.subList(farthest, line.size()), tolerance, kept);
        }
    }
}
