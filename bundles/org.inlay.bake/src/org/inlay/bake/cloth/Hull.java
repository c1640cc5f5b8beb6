package org.inlay.bake.cloth;

import java.util.Optional;
import org.joml.Intersectiond;
import org.joml.Vector3d;

/** The convex hull of some points. Its faces are never built: all is found from its furthest point in a direction. */
final class Hull {
    /** A triangle that cuts the hull leaves it by the way in which it lies off the first of these smaller copies. */
    private static final double[] SCALES = {1, 0.75, 0.5, 0.25, 0};

    private static final int MAX_ITERATIONS = 16;
    private static final double TOLERANCE = 1e-3;

    /**
     * Where a triangle is nearest to a hull.
     *
     * @param normal the unit direction away from the hull
     * @param weights the share of each of the triangle's corners in the nearest point
     * @param gap the distance along the normal; negative if the two overlap
     */
    record Contact(Vector3d normal, Vector3d weights, double gap) {}

    /** The way from a point of the hull to a corner of the triangle. */
    private record Way(Vector3d vector, int corner) {}

    private final Vector3d[] points;
    private final Vector3d centre = new Vector3d();
    private final double radius;

    Hull(Vector3d[] points) {
        this.points = points;
        for (Vector3d point : points) {
            centre.fma(1.0 / points.length, point);
        }
        double squared = 0;
        for (Vector3d point : points) {
            squared = Math.max(squared, centre.distanceSquared(point));
        }
        radius = Math.sqrt(squared);
    }

    /** Returns false if the hull is surely further than {@code distance} from a point. */
    boolean mayReach(Vector3d point, double distance) {
        return centre.distanceSquared(point) <= (radius + distance) * (radius + distance);
    }

    /** Returns how far a triangle lies beyond the hull in a unit direction. They are at least that far apart. */
    double gapAlong(Vector3d direction, Vector3d[] triangle) {
        return direction.dot(triangle[furthest(triangle, direction, -1)])
                - direction.dot(points[furthest(points, direction, 1)]);
    }

    /** Returns the distance to a triangle, whose corners need not differ. It is negative if the two overlap. */
    double gap(Vector3d... triangle) {
        return contact(triangle).map(Contact::gap).orElse(Double.NEGATIVE_INFINITY);
    }

    /** Returns empty if the triangle passes through the hull's very centre, so that no way out is the nearest. */
    Optional<Contact> contact(Vector3d[] triangle) {
        for (double scale : SCALES) {
            Optional<Contact> contact = contact(triangle, scale);
            if (contact.isPresent()) {
                return contact;
            }
        }
        return Optional.empty();
    }

    /**
     * Finds the shortest way from the scaled hull to the triangle, by the algorithm of Gilbert, Johnson and Keerthi.
     * Returns empty if they overlap.
     */
    private Optional<Contact> contact(Vector3d[] triangle, double scale) {
        Way first = new Way(new Vector3d(triangle[0]).sub(centre), 0);
        Simplex best = new Simplex(first, first, first);
        for (int i = 0; i < MAX_ITERATIONS; i++) {
            Way next = shortestWayAlong(best.nearest, triangle, scale);
            if (next.vector.dot(best.nearest) >= (1 - TOLERANCE) * best.nearest.lengthSquared()) {
                break;
            }
            Simplex last = best;
            for (int side = 0; side < 3; side++) {
                Simplex face = new Simplex(next, last.ways[side], last.ways[(side + 1) % 3]);
                best = face.nearest.lengthSquared() < best.nearest.lengthSquared() ? face : best;
            }
            if (best == last) {
                break;
            }
        }
        if (!(shortestWayAlong(best.nearest, triangle, scale).vector.dot(best.nearest)
                > best.nearest.lengthSquared() / 2)) {
            return Optional.empty();
        }
        Vector3d normal = best.nearest.normalize();
        return Optional.of(new Contact(normal, best.cornerWeights(), gapAlong(normal, triangle)));
    }

    private Way shortestWayAlong(Vector3d direction, Vector3d[] triangle, double scale) {
        int corner = furthest(triangle, direction, -1);
        return new Way(
                new Vector3d(triangle[corner])
                        .fma(-scale, points[furthest(points, direction, 1)])
                        .fma(scale - 1, centre),
                corner);
    }

    private static int furthest(Vector3d[] among, Vector3d direction, int sign) {
        int best = 0;
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < among.length; i++) {
            // Much of the time is spent here, and this is quicker on the command line than JOML's dot product.
            Vector3d point = among[i];
            double reach = sign * (direction.x * point.x + (direction.y * point.y + direction.z * point.z));
            if (reach > most) {
                most = reach;
                best = i;
            }
        }
        return best;
    }

    /** Three ways, which need not differ, and the shortest way that can be mixed from them. */
    private static final class Simplex {
        private final Way[] ways;
        private final Vector3d nearest = new Vector3d();

        Simplex(Way... ways) {
            this.ways = ways;
            Intersectiond.findClosestPointOnTriangle(
                    ways[0].vector, ways[1].vector, ways[2].vector, new Vector3d(), nearest);
        }

        /** Returns the share of each of the triangle's corners in the shortest way. */
        Vector3d cornerWeights() {
            Vector3d toSecond = new Vector3d(ways[1].vector).sub(ways[0].vector);
            Vector3d toThird = new Vector3d(ways[2].vector).sub(ways[0].vector);
            Vector3d toNearest = new Vector3d(nearest).sub(ways[0].vector);
            double area = new Vector3d(toSecond).cross(toThird).length();
            double[] shares = new double[3];
            if (area > TOLERANCE * TOLERANCE * toSecond.length() * toThird.length()) {
                shares[1] = new Vector3d(toNearest).cross(toThird).length() / area;
                shares[2] = new Vector3d(toNearest).cross(toSecond).length() / area;
            } else if (toNearest.lengthSquared() > 0) {
                boolean isSecond = toSecond.lengthSquared() >= toThird.lengthSquared();
                shares[isSecond ? 1 : 2] = Math.min(1, toNearest.length() / (isSecond ? toSecond : toThird).length());
            }
            shares[0] = 1 - shares[1] - shares[2];
            double[] weights = new double[3];
            for (int i = 0; i < 3; i++) {
                weights[ways[i].corner] += shares[i];
            }
            return new Vector3d(weights);
        }
    }
}
