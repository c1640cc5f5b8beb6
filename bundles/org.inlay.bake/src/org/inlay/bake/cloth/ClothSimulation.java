package org.inlay.bake.cloth;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.inlay.bake.rig.Model;
import org.inlay.bake.rig.ModelClip;
import org.inlay.bake.rig.Pose;
import org.inlay.bake.rig.Submesh;
import org.inlay.core.problems.Refusal;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** All the cloth of a model while one clip plays. It is for one thread. Z is up, as in Cal3D. */
public final class ClothSimulation {
    /** The gap between cloth and body, as a fraction of the model's height. It is about a pixel of a default frame. */
    private static final double THICKNESS = 0.008;

    /** How often the cloth is pushed out in one step, at most. The springs are relaxed in between. */
    private static final int MAX_PUSHES = 4;
    /** The limit on triangles of cloth times parts of the body. Each such pair takes memory, and time in every step. */
    private static final long MAX_PAIRS = 1_000_000;

    private static final int MAX_JUMP_STEPS = 32;
    private static final int HEADING_SAMPLES = 32;

    private record Piece(
            int index, Submesh submesh, float[] now, float[] before, Vector3f wind, ClothCollider collider) {}

    private final Model model;
    private final ModelClip clip;
    private final BodyParts body;
    private final double thickness;
    private final List<Piece> pieces = new ArrayList<>();

    /**
     * @param clip the clip that decides where the wind comes from
     * @param start the clip in whose first pose the cloth lies at first
     * @throws Refusal if the model has too much cloth
     */
    public ClothSimulation(Model model, ModelClip clip, ModelClip start) {
        this.model = model;
        this.clip = clip;
        this.body = new BodyParts(model);
        Pose rest = model.pose(ModelClip.REST, 0);
        List<Hull> hulls = body.pose(model.skeleton().pose(ModelClip.REST, 0));
        refuseTooMuchCloth(model, hulls.size());
        this.thickness = THICKNESS * height(rest);
        for (int index = 0; index < model.submeshes().size(); index++) {
            Submesh submesh = model.submeshes().get(index);
            if (submesh.cloth().hasSprings()) {
                float[] now =
                        submesh.shape(model.skeleton().pose(start, 0), start, 0).positions();
                ClothCollider collider =
                        new ClothCollider(submesh, rest.shapes().get(index).positions(), hulls, thickness);
                pieces.add(new Piece(index, submesh, now, now.clone(), backwards(submesh), collider));
            }
        }
    }

    /** Advances by {@code seconds}, at the end of which the skeleton is at {@code time} of {@code playing}. */
    public void step(ModelClip playing, float time, float seconds) {
        Matrix4f[] bones = model.skeleton().pose(playing, time);
        List<Hull> hulls = body.pose(bones);
        for (Piece piece : pieces) {
            float[] skinned = piece.submesh.shape(bones, playing, time).positions();
            piece.submesh.cloth().step(piece.now, piece.before, skinned, piece.wind, seconds);
            float[] unpushed = piece.now.clone();
            pushOut(piece, piece.now, hulls);
            dropSpeedOfPush(piece, unpushed);
        }
    }

    /** Takes all speed from the cloth. */
    public void stop() {
        pieces.forEach(piece -> System.arraycopy(piece.now, 0, piece.before, 0, piece.now.length));
    }

    /** Returns a pose with the cloth as it now lies. The other shapes are shared. */
    public Pose applyTo(Pose skinned) {
        return replaced(skinned, piece -> piece.now.clone());
    }

    /** Returns a pose that was not simulated, such as a blended one, with its cloth pushed out of its body. */
    public Pose pushedOut(Pose pose) {
        List<Hull> hulls = body.in(pose);
        return replaced(pose, piece -> {
            float[] positions = pose.shapes().get(piece.index).positions().clone();
            pushOut(piece, positions, hulls);
            return positions;
        });
    }

    /**
     * Returns how the model jumps with its cloth, given how its skin jumps: cloth keeps its shape, and goes the mean
     * way of its pins.
     */
    public Pose jumpWith(Pose skinJump) {
        return replaced(skinJump, piece -> {
            float[] ways = skinJump.shapes().get(piece.index).positions();
            int[] pins = piece.submesh.cloth().pins();
            float[] mean = new float[3];
            for (int i = 0; i < 3 * pins.length; i++) {
                mean[i % 3] += ways[3 * pins[i / 3] + i % 3] / pins.length;
            }
            float[] all = new float[ways.length];
            IntStream.range(0, all.length).forEach(i -> all[i] = mean[i % 3]);
            return all;
        });
    }

    /**
     * Takes the cloth from the end of a clip that does not close to its start. The body goes back in small steps and
     * pushes the cloth before it, since a limb could otherwise jump through. The cloth keeps its speed.
     *
     * @param first the clip's first pose
     * @param jump a result of {@link #jumpWith}
     */
    public void jumpBack(Pose first, Pose jump) {
        int steps = 1 + (int) Math.min(MAX_JUMP_STEPS, jump.longestWay() / thickness);
        for (int left = steps - 1; left >= 0; left--) {
            List<Hull> hulls = left == 0 ? List.of() : body.in(first.plus(jump, (float) left / steps));
            for (Piece piece : pieces) {
                float[] ways = jump.shapes().get(piece.index).positions();
                float[] from = piece.now.clone();
                for (int i = 0; i < ways.length; i++) {
                    piece.now[i] -= ways[i] / steps;
                }
                pushOut(piece, piece.now, hulls);
                for (int i = 0; i < ways.length; i++) {
                    piece.before[i] += piece.now[i] - from[i];
                }
            }
        }
    }

    private static void refuseTooMuchCloth(Model model, int parts) {
        long triangles = model.submeshes().stream()
                .filter(submesh -> submesh.cloth().hasSprings())
                .mapToLong(submesh -> submesh.geometry().triangles().length / 3)
                .sum();
        if (triangles * parts > MAX_PAIRS) {
            throw Refusal.badInput(model.name() + " has " + triangles
                    + " triangles of cloth, and with its bones at most " + MAX_PAIRS / parts
                    + " can be simulated; make the cloth coarser, or bake it with cloth off");
        }
    }

    private static void pushOut(Piece piece, float[] positions, List<Hull> hulls) {
        for (int push = 1; piece.collider.pushOut(positions, hulls) && push < MAX_PUSHES; push++) {
            piece.submesh.cloth().relax(positions);
        }
    }

    /**
     * Lets a push stop a vertex that moves against it, but give it no speed of its own. Cal3D's gravity is weak, so a
     * knee would otherwise throw the cloth high into the air.
     */
    private static void dropSpeedOfPush(Piece piece, float[] unpushed) {
        for (int at = 0; at < unpushed.length; at += 3) {
            Vector3f push = vector(piece.now, at).sub(vector(unpushed, at));
            if (push.lengthSquared() > 0) {
                float stopping =
                        -vector(unpushed, at).sub(vector(piece.before, at)).dot(push) / push.lengthSquared();
                push.mul(1 - Math.max(0, Math.min(1, stopping)));
                for (int axis = 0; axis < 3; axis++) {
                    piece.before[at + axis] += push.get(axis);
                }
            }
        }
    }

    private static Vector3f vector(float[] numbers, int at) {
        return new Vector3f(numbers[at], numbers[at + 1], numbers[at + 2]);
    }

    private Pose replaced(Pose pose, Function<Piece, float[]> positions) {
        List<Submesh.Shape> shapes = new ArrayList<>(pose.shapes());
        for (Piece piece : pieces) {
            Submesh.Shape shape = shapes.get(piece.index);
            shapes.set(piece.index, new Submesh.Shape(positions.apply(piece), shape.normals(), shape.isMirrored()));
        }
        return new Pose(shapes);
    }

    /**
     * Returns the level direction that is behind the bone which holds a cloth, on average over the clip. In the rest
     * pose that is +Y, along which Cal3D's wind always blows.
     */
    private Vector3f backwards(Submesh submesh) {
        int bone = submesh.skin().strongestBone(submesh.cloth().pins());
        Vector3f sum = new Vector3f();
        for (int i = 0; i < HEADING_SAMPLES && bone >= 0; i++) {
            Matrix4f turn = model.skeleton()
                    .pose(clip, i * clip.duration() / HEADING_SAMPLES)[bone]
                    .mul(model.skeleton().pose(ModelClip.REST, 0)[bone].invert());
            // Leaning forwards tips the back up or down, but leaves the line from shoulder to shoulder level.
            sum.add(-turn.m01(), turn.m00(), 0);
        }
        return sum.length() > 1 ? sum.normalize() : new Vector3f(0, 1, 0);
    }

    private static double height(Pose pose) {
        DoubleSummaryStatistics heights = pose.shapes().stream()
                .map(Submesh.Shape::positions)
                .flatMapToDouble(all -> IntStream.range(0, all.length / 3).mapToDouble(vertex -> all[3 * vertex + 2]))
                .summaryStatistics();
        return heights.getMax() - heights.getMin();
    }
}
