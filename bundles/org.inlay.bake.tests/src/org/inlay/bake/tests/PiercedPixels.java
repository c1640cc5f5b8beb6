package org.inlay.bake.tests;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.bake.rig.Model;
import org.inlay.bake.rig.ModelClip;
import org.inlay.bake.rig.Pose;
import org.inlay.bake.rig.Skin;
import org.joml.Intersectionf;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * Counts the pixels in which the body shows through a cloth. It draws with a depth buffer of its own, from eight
 * directions at a tilt of 30 degrees, and shares no code with the collision.
 *
 * <p>A pixel counts if it shows the body, the cloth lies behind that, and the point shown has gone through the cloth:
 * the way from it to its bone's joint, and from joint to joint to the root, crosses the cloth an odd number of times.
 * So an arm that reaches round the cloth's edge does not count.
 */
final class PiercedPixels {
    static final int SIDE = 160;
    static final int DIRECTIONS = 8;

    /** What a pixel shows. */
    enum Shown {
        NOTHING,
        BODY,
        CLOTH,
        PIERCED
    }

    private record Hit(Vector3f point, int submesh, int vertex) {}

    private final Model model;
    private final int cloth;
    private final float pixelsPerUnit;

    /** @param pixelsPerUnit is fixed, so that a cloth which flies off does not make the body smaller */
    PiercedPixels(Model model, String mesh, float pixelsPerUnit) {
        this.model = model;
        this.pixelsPerUnit = pixelsPerUnit;
        this.cloth = IntStream.range(0, model.submeshes().size())
                .filter(index -> model.submeshes().get(index).mesh().equals(mesh)
                        && model.submeshes().get(index).cloth().hasSprings())
                .findFirst()
                .orElseThrow();
    }

    /** Returns the index of the cloth's submesh. */
    int cloth() {
        return cloth;
    }

    /** Counts the pixels of each kind, over all directions and all frames of a loop. */
    Map<Shown, Integer> count(String clipName, List<Pose> poses) {
        ModelClip clip = model.findClip(clipName).asCycle();
        int[] counts = new int[Shown.values().length];
        for (int frame = 0; frame < poses.size(); frame++) {
            Matrix4f[] bones = model.skeleton().pose(clip, frame * clip.duration() / poses.size());
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                for (Shown shown : draw(poses.get(frame), bones, direction)) {
                    counts[shown.ordinal()]++;
                }
            }
        }
        return Stream.of(Shown.values()).collect(Collectors.toMap(shown -> shown, shown -> counts[shown.ordinal()]));
    }

    /** Returns the pixels row by row, with the root bone in the middle. */
    Shown[] draw(Pose pose, Matrix4f[] bones, int direction) {
        Matrix4f view = new Matrix4f()
                .translate(SIDE / 2f, SIDE / 2f, 0)
                .scale(pixelsPerUnit, -pixelsPerUnit, pixelsPerUnit)
                .rotateX((float) Math.toRadians(30))
                .rotateY((float) (2 * Math.PI * direction / DIRECTIONS))
                .mul(model.upright())
                .translate(bones[0].getTranslation(new Vector3f()).negate());
        Hit[] onCloth = new Hit[SIDE * SIDE];
        Hit[] onBody = new Hit[SIDE * SIDE];
        for (int submesh = 0; submesh < model.submeshes().size(); submesh++) {
            if (submesh == cloth || !model.submeshes().get(submesh).cloth().hasSprings()) {
                rasterise(submesh, points(pose, submesh, view), submesh == cloth ? onCloth : onBody);
            }
        }
        Vector3f[] corners = points(pose, cloth, view);
        Shown[] picture = new Shown[SIDE * SIDE];
        Arrays.setAll(picture, at -> {
            if (onCloth[at] == null) {
                return onBody[at] == null ? Shown.NOTHING : Shown.BODY;
            }
            if (onBody[at] == null || onBody[at].point.z <= onCloth[at].point.z) {
                return Shown.CLOTH;
            }
            return crossings(onBody[at], corners, bones, view) % 2 == 1 ? Shown.PIERCED : Shown.BODY;
        });
        return picture;
    }

    private int crossings(Hit hit, Vector3f[] corners, Matrix4f[] bones, Matrix4f view) {
        Skin skin = model.submeshes().get(hit.submesh).skin();
        int strongest = IntStream.range(skin.starts()[hit.vertex], skin.starts()[hit.vertex + 1])
                .boxed()
                .max(Comparator.comparing(influence -> skin.weights()[influence]))
                .orElseThrow();
        int[] triangles = model.submeshes().get(cloth).geometry().triangles();
        int crossings = 0;
        Vector3f from = hit.point;
        for (int bone = skin.joints().get(skin.influences()[strongest]).bone();
                bone >= 0;
                bone = model.skeleton().bones().get(bone).parent()) {
            Vector3f to = view.transformPosition(bones[bone].getTranslation(new Vector3f()));
            for (int i = 0; i < triangles.length; i += 3) {
                if (Intersectionf.testLineSegmentTriangle(
                        from, to, corners[triangles[i]], corners[triangles[i + 1]], corners[triangles[i + 2]], 1e-6f)) {
                    crossings++;
                }
            }
            from = to;
        }
        return crossings;
    }

    private void rasterise(int submesh, Vector3f[] points, Hit[] nearest) {
        int[] triangles = model.submeshes().get(submesh).geometry().triangles();
        for (int i = 0; i < triangles.length; i += 3) {
            Vector3f a = points[triangles[i]];
            Vector3f b = points[triangles[i + 1]];
            Vector3f c = points[triangles[i + 2]];
            Vector3f least = new Vector3f(a).min(b).min(c).max(new Vector3f()).ceil();
            Vector3f most = new Vector3f(a).max(b).max(c).min(new Vector3f(SIDE - 1));
            float area = area(a.x, a.y, b, c);
            for (int y = (int) least.y; y <= most.y; y++) {
                for (int x = (int) least.x; x <= most.x; x++) {
                    float u = area(x, y, b, c) / area;
                    float v = area(x, y, c, a) / area;
                    float z = u * a.z + v * b.z + (1 - u - v) * c.z;
                    Hit before = nearest[y * SIDE + x];
                    if (u >= 0 && v >= 0 && u + v <= 1 && (before == null || z > before.point.z)) {
                        nearest[y * SIDE + x] = new Hit(new Vector3f(x, y, z), submesh, triangles[i]);
                    }
                }
            }
        }
    }

    private static float area(float x, float y, Vector3f b, Vector3f c) {
        return (b.x - x) * (c.y - y) - (b.y - y) * (c.x - x);
    }

    private static Vector3f[] points(Pose pose, int submesh, Matrix4f view) {
        float[] all = pose.shapes().get(submesh).positions();
        return IntStream.range(0, all.length / 3)
                .mapToObj(i -> view.transformPosition(new Vector3f(all[3 * i], all[3 * i + 1], all[3 * i + 2])))
                .toArray(Vector3f[]::new);
    }
}
