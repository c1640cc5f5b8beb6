package org.inlay.bake.render;

import java.math.BigDecimal;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.inlay.bake.rig.Model;
import org.inlay.bake.rig.ModelClip;
import org.inlay.bake.rig.Pose;
import org.inlay.bake.rig.Submesh;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.Size;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Chooses one scale and one pivot for all poses in all directions, so that nothing is cut off and nothing jitters. */
public final class Framing {
    /**
     * The model stands on its origin if that is within this fraction of its height from its lowest point. Otherwise it
     * stands on that point.
     */
    private static final float GROUND_TOLERANCE = 0.2f;

    /**
     * How far a stride is taken to reach from the foot, as a fraction of the model's height. Its shadow reaches twice
     * as far.
     */
    private static final float STRIDE = 0.22f;

    private final Camera camera;
    private final Matrix4f toFoot;
    private final float middle;
    private final float radius;
    private final float scale;
    private final Pivot pivot;

    /**
     * With a fixed scale, all is derived from the model's rest pose, and so is the same for any clips and meshes.
     *
     * @param shown the indices of the submeshes that are drawn
     * @throws Refusal if the poses have no size or an infinite one, or do not fit the frame at a fixed scale
     */
    public Framing(Model model, List<Pose> poses, BitSet shown, Camera camera, FrameStyle style) {
        this.camera = camera;
        List<float[]> vertexArrays = poses.stream()
                .flatMap(pose -> shown.stream().mapToObj(pose.shapes()::get))
                .map(Submesh.Shape::positions)
                .distinct()
                .toList();
        Vector3f[] bounds = bounds(model, vertexArrays);
        List<float[]> reference = vertexArrays;
        if (style.scale().isPresent()) {
            reference = model.pose(ModelClip.REST, 0).shapes().stream()
                    .map(Submesh.Shape::positions)
                    .toList();
            bounds = bounds(model, reference);
        }
        Vector3f least = bounds[0];
        Vector3f most = bounds[1];
        boolean isOverOrigin = least.x <= 0 && most.x >= 0 && least.z <= 0 && most.z >= 0;
        Vector3f foot = new Vector3f(
                isOverOrigin ? 0 : (least.x + most.x) / 2,
                Math.abs(least.y) <= GROUND_TOLERANCE * (most.y - least.y) ? 0 : least.y,
                isOverOrigin ? 0 : (least.z + most.z) / 2);
        toFoot = new Matrix4f().translation(foot.negate(new Vector3f())).mul(model.upright());
        middle = (most.y - foot.y) / 2;
        radius = least.sub(foot)
                .sub(0, middle, 0)
                .absolute()
                .max(most.sub(foot).sub(0, middle, 0).absolute())
                .length();

        float[] reach = reach(vertexArrays, camera.directions(), style.hasShadow());
        Size size = style.size();
        int margin = 1 + style.outlineReach();
        // Give up one pixel of height, so that the pivot can lie on a whole pixel.
        float fit = Math.min(
                (size.width() / 2 - margin) / reach[0], (size.height() - 2 * margin - 1) / (reach[1] + reach[2]));
        if (!Float.isFinite(fit) || !Float.isFinite(radius) || fit <= 0) {
            throw Refusal.badInput(model.name() + " cannot be drawn: it has no size, or too great a one");
        }
        if (style.scale().isEmpty()) {
            scale = fit;
            pivot = new Pivot(size.width() / 2, size.height() - margin - (int) Math.ceil(reach[2] * scale));
        } else {

            scale = (float) style.scale().get().pixelsPerUnit();
            pivot = style.scale()
                    .get()
                    .pivot()
                    .orElse(new Pivot(
                            size.width() / 2,
                            Math.round(size.height() * (1 - shareBelowFoot(reference, style.hasShadow())))));
            new FrameFit(style, reach).require(model.name(), pivot);
        }
    }

    /** Returns the pixels per unit. A fitted scale is rounded down to four digits, so that it fits if it is reused. */
    public BigDecimal pixelsPerUnit(boolean isFitted) {
        BigDecimal exact = new BigDecimal(Float.toString(scale));
        return (isFitted ? exact.round(FrameFit.DIGITS) : exact).stripTrailingZeros();
    }

    /** Returns the pixel on which the model stands in every frame. */
    public Pivot pivot() {
        return pivot;
    }

    public ViewTransform viewFor(int direction) {
        return rotatedView(camera.yawOf(direction), camera.tilt()).withScaleAndOrigin(scale, pivot.x(), pivot.y());
    }

    /**
     * Returns a view from any yaw and tilt, in degrees, that centres and fits the model in a square of {@code side}
     * pixels.
     */
    public ViewTransform orbitView(double yaw, double tilt, int side) {
        ViewTransform viewTransform = rotatedView(yaw, tilt);
        float fit = side / (2 * radius);
        return viewTransform.withScaleAndOrigin(fit, side / 2f, side / 2f + fit * viewTransform.centre().y);
    }

    private ViewTransform rotatedView(double yaw, double tilt) {
        Matrix4f turn = new Matrix4f().rotationX((float) Math.toRadians(tilt)).rotateY((float) Math.toRadians(yaw));
        return new ViewTransform(
                toFoot,
                turn,
                turn.transformPosition(new Vector3f(0, middle, 0)),
                (float) camera.distance().orElse(0) * radius,
                1,
                0,
                0);
    }

    /** Returns the least and the greatest corner of the box round the points, once they stand upright. */
    private static Vector3f[] bounds(Model model, List<float[]> vertexArrays) {
        Vector3f least = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f most = new Vector3f(Float.NEGATIVE_INFINITY);
        Vector3f point = new Vector3f();
        for (float[] vertices : vertexArrays) {
            for (int i = 0; i < vertices.length; i += 3) {
                model.upright().transformPosition(vertices[i], vertices[i + 1], vertices[i + 2], point);
                if (!point.isFinite()) {
                    throw Refusal.badInput(
                            model.name() + " cannot be drawn: its bones or springs send a vertex to infinity");
                }
                least.min(point);
                most.max(point);
            }
        }
        return new Vector3f[] {least, most};
    }

    /** Returns the share of a frame's height that the rest pose, with room for a stride, needs below the foot. */
    private float shareBelowFoot(List<float[]> rest, boolean hasShadow) {
        float[] reach = reach(rest, 8, hasShadow);
        float below = Math.max(
                reach[2],
                2 * middle * STRIDE * (hasShadow ? 2 : 1) * (float) StrictMath.sin(Math.toRadians(camera.tilt())));
        return Math.max(0.05f, below / Math.max(Float.MIN_NORMAL, reach[1] + below));
    }

    /** Returns the greatest {@link #extents} of some directions. */
    private float[] reach(List<float[]> vertexArrays, int directions, boolean hasShadow) {
        return IntStream.range(0, directions)
                .parallel()
                .mapToObj(direction -> extents(
                        rotatedView(camera.turn() + 360.0 * direction / directions, camera.tilt()),
                        vertexArrays,
                        hasShadow))
                .reduce((one, other) ->
                        new float[] {Math.max(one[0], other[0]), Math.max(one[1], other[1]), Math.max(one[2], other[2])
                        })
                .orElseThrow();
    }

    /** Returns how far the points extend from the pivot: sideways, upwards and downwards. */
    private static float[] extents(ViewTransform viewTransform, List<float[]> vertexArrays, boolean hasShadow) {
        float[] reach = new float[3];
        for (boolean flattens : hasShadow ? List.of(false, true) : List.of(false)) {
            for (float[] vertices : vertexArrays) {
                float[] points = viewTransform.project(vertices, flattens);
                for (int i = 0; i < points.length; i += ViewTransform.STRIDE) {
                    reach[0] = Math.max(reach[0], Math.abs(points[i]));
                    reach[1] = Math.max(reach[1], -points[i + 1]);
                    reach[2] = Math.max(reach[2], points[i + 1]);
                }
            }
        }
        return reach;
    }
}
