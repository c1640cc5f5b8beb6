package org.inlay.bake.rig;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** A model at one moment, with a shape for each of its submeshes. */
public record Pose(List<Submesh.Shape> shapes) {
    /** Returns this pose plus {@code share} times another. A difference of two poses is held as a pose too. */
    public Pose plus(Pose other, float share) {
        return new Pose(IntStream.range(0, shapes.size())
                .mapToObj(i -> new Submesh.Shape(
                        sum(shapes.get(i).positions(), other.shapes.get(i).positions(), share),
                        sum(shapes.get(i).normals(), other.shapes.get(i).normals(), share),
                        shapes.get(i).isMirrored()))
                .toList());
    }

    /** For a difference of two poses, returns the longest way of any vertex. */
    public double longestWay() {
        double longest = 0;
        for (Submesh.Shape shape : shapes) {
            float[] ways = shape.positions();
            for (int i = 0; i < ways.length; i += 3) {
                longest = Math.max(longest, Vector3f.length(ways[i], ways[i + 1], ways[i + 2]));
            }
        }
        return longest;
    }

    private static float[] sum(float[] base, float[] added, float share) {
        float[] sum = base.clone();
        for (int i = 0; i < sum.length; i++) {
            sum[i] += share * added[i];
        }
        return sum;
    }
}
