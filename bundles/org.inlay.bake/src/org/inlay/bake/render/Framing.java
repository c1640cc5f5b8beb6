package org.inlay.bake.render;

import java.util.List;
import java.util.stream.IntStream;
import org.inlay.bake.rig.Model;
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

    private final Camera camera;
    private final Matrix4f toFoot;
    private final float middle;
    private final float radius;
    private final float scale;
    private final Pivot pivot;

    /** @throws Refusal if the poses have no size, or an infinite one */
    public Framing(Model model, List<Pose> poses, Camera camera, FrameStyle style) {
        this.camera = camera;
        List<float[]> clouds = poses.stream()
                .flatMap(pose -> pose.shapes().stream())
                .map(Submesh.Shape::positions)
                .distinct()
                .toList();
        Vector3f least = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f most = new Vector3f(Float.NEGATIVE_INFINITY);
        Vector3f point = new Vector3f();
        for (float[] cloud : clouds) {
            for (int i = 0; i < cloud.length; i += 3) {
                model.upright().transformPosition(cloud[i], cloud[i + 1], cloud[i + 2], point);
                if (!point.isFinite()) {
                    throw Refusal.badInput(
                            model.name() + " cannot be drawn: its bones or springs send a vertex to infinity");
                }
                least.min(point);
                most.max(point);
            }
        }
        boolean isOverOrigin = least.x <= 0 && most.x >= 0 && least.z <= 0 && most.z >= 0;
        Vector3f foot = new Vector3f(
                isOverOrigin ? 0 : (least.x + most.x) / 2,
                Math.abs(least.y) <= GROUND_TOLERANCE * (most.y - least.y) ? 0 : least.y,
                isOverOrigin ? 0 : (least.z + most.z) / 2);
        toFoot = new Matrix4f().translation(foot.negate(point)).mul(model.upright());
        middle = (most.y - foot.y) / 2;
        radius = least.sub(foot)
                .sub(0, middle, 0)
                .absolute()
                .max(most.sub(foot).sub(0, middle, 0).absolute())
                .length();

        float[] reach = IntStream.range(0, camera.directions())
                .parallel()
                .mapToObj(direction ->
                        extents(rotatedView(camera.yawOf(direction), camera.tilt()), clouds, style.shadow()))
                .reduce((one, other) ->
                        new float[] {Math.max(one[0], other[0]), Math.max(one[1], other[1]), Math.max(one[2], other[2])
                        })
                .orElseThrow();
        Size size = style.size();
        int height = size.height() - 2 * style.margin();
        // Give up one pixel of height, so that the pivot can lie on a whole pixel.
        scale = Math.min((size.width() / 2 - style.margin()) / reach[0], (height - 1) / (reach[1] + reach[2]));
        if (!Float.isFinite(scale) || !Float.isFinite(radius) || scale <= 0) {
            throw Refusal.badInput(model.name() + " cannot be drawn: it has no size, or too great a one");
        }
        pivot = new Pivot(size.width() / 2, size.height() - style.margin() - (int) Math.ceil(reach[2] * scale));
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

    /** Returns how far the points extend from the pivot: sideways, upwards and downwards. */
    private static float[] extents(ViewTransform viewTransform, List<float[]> clouds, boolean hasShadow) {
        float[] reach = new float[3];
        for (boolean flattens : hasShadow ? List.of(false, true) : List.of(false)) {
            for (float[] cloud : clouds) {
                float[] points = viewTransform.project(cloud, flattens);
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
