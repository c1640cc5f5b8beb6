package org.inlay.bake.cloth;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.inlay.bake.rig.Cloth;
import org.inlay.bake.rig.Submesh;
import org.joml.Vector3d;

/** Pushes the triangles of one cloth out of the body's hulls. */
final class ClothCollider {
    /** A push of less than this share of the thickness cannot be seen, and is not worth another turn. */
    private static final double SLIGHT_PUSH = 0.05;

    private final Cloth cloth;

    /** The corners of those triangles that have a free one. */
    private final int[] triangles;

    private final double thickness;

    /**
     * The gap that each triangle keeps to each hull. Where the artist has put the two closer than the cloth's
     * thickness, or one into the other, it is their gap in the rest pose.
     */
    private final double[][] clearances;

    /** The direction in which each triangle last lay from each hull. It mostly still shows that they are apart. */
    private final Vector3d[][] directions;

    private final Vector3d[] corners = {new Vector3d(), new Vector3d(), new Vector3d()};
    private final Vector3d middle = new Vector3d();

    ClothCollider(Submesh submesh, float[] atRest, List<Hull> bodyAtRest, double thickness) {
        int[] all = submesh.geometry().triangles();
        this.cloth = submesh.cloth();
        this.triangles = IntStream.range(0, all.length / 3)
                .filter(triangle ->
                        Arrays.stream(all, 3 * triangle, 3 * triangle + 3).anyMatch(cloth::isFree))
                .flatMap(triangle -> Arrays.stream(all, 3 * triangle, 3 * triangle + 3))
                .toArray();
        this.thickness = thickness;
        clearances = new double[triangles.length / 3][bodyAtRest.size()];
        directions = new Vector3d[triangles.length / 3][bodyAtRest.size()];
        for (int triangle = 0; triangle < clearances.length; triangle++) {
            double reach = load(atRest, triangle);
            Arrays.setAll(
                    clearances[triangle],
                    part -> bodyAtRest.get(part).mayReach(middle, reach)
                            ? Math.min(thickness, bodyAtRest.get(part).gap(corners))
                            : thickness);
        }
    }

    /**
     * Goes over the triangles once, and returns whether another turn is worthwhile, since a push may undo an earlier
     * one.
     */
    boolean pushOut(float[] positions, List<Hull> body) {
        boolean hasPushed = false;
        for (int triangle = 0; triangle < clearances.length; triangle++) {
            double reach = load(positions, triangle);
            for (int part = 0; part < body.size(); part++) {
                Hull hull = body.get(part);
                double clearance = clearances[triangle][part];
                Vector3d last = directions[triangle][part];
                if (!hull.mayReach(middle, reach) || last != null && hull.gapAlong(last, corners) >= clearance) {
                    continue;
                }
                Optional<Hull.Contact> contact = hull.contact(corners);
                directions[triangle][part] = contact.map(Hull.Contact::normal).orElse(null);
                double gap = contact.map(Hull.Contact::gap).orElse(clearance);
                double depth = gap < clearance ? Math.min(clearance, gapOfPins(triangle, hull)) - gap : 0;
                if (depth > 0) {
                    push(positions, triangle, contact.get(), depth);
                    reach = load(positions, triangle);
                    hasPushed |= depth > SLIGHT_PUSH * thickness;
                }
            }
        }
        return hasPushed;
    }

    /** Returns the gap of the triangle's nearest pinned corner. No push can give the triangle a wider one. */
    private double gapOfPins(int triangle, Hull hull) {
        double gap = Double.POSITIVE_INFINITY;
        for (int corner = 0; corner < 3; corner++) {
            if (!cloth.isFree(triangles[3 * triangle + corner])) {
                gap = Math.min(gap, hull.gap(corners[corner], corners[corner], corners[corner]));
            }
        }
        return gap;
    }

    /**
     * Moves the point of contact by {@code depth}. The share of a pinned corner is not made up by the others, which
     * would be flung far by a contact beside the pin.
     */
    private void push(float[] positions, int triangle, Hull.Contact contact, double depth) {
        for (int corner = 0; corner < 3; corner++) {
            int vertex = triangles[3 * triangle + corner];
            double way =
                    depth * contact.weights().get(corner) / contact.weights().lengthSquared();
            for (int axis = 0; axis < 3 && cloth.isFree(vertex); axis++) {
                positions[3 * vertex + axis] += (float) (way * contact.normal().get(axis));
            }
        }
    }

    /** Sets the corners and their middle, and returns how far from the middle the thick triangle reaches. */
    private double load(float[] positions, int triangle) {
        middle.zero();
        for (int corner = 0; corner < 3; corner++) {
            int at = 3 * triangles[3 * triangle + corner];
            middle.fma(1 / 3.0, corners[corner].set(positions[at], positions[at + 1], positions[at + 2]));
        }
        return thickness
                + Math.max(
                        middle.distance(corners[0]),
                        Math.max(middle.distance(corners[1]), middle.distance(corners[2])));
    }
}
