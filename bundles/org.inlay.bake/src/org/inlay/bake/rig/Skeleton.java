package org.inlay.bake.rig;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.core.problems.Wording;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Bones in any order, with any number of roots. */
public final class Skeleton {
    private final List<Bone> bones;
    private final int[] parentsFirst;

    /** @throws IOException if a parent does not exist, or the bones form a cycle */
    public Skeleton(List<Bone> bones) throws IOException {
        this.bones = List.copyOf(bones);
        Map<Integer, List<Integer>> children = IntStream.range(0, bones.size())
                .boxed()
                .collect(Collectors.groupingBy(bone -> bones.get(bone).parent()));
        for (Bone bone : bones) {
            if (bone.parent() < -1 || bone.parent() >= bones.size()) {
                throw new IOException("the parent of " + Wording.quote(bone.name()) + " is bone " + bone.parent()
                        + ", and there are " + bones.size());
            }
        }
        List<Integer> order = new ArrayList<>(children.getOrDefault(-1, List.of()));
        for (int done = 0; done < order.size(); done++) {
            order.addAll(children.getOrDefault(order.get(done), List.of()));
        }
        if (order.size() < bones.size()) {
            Set<Integer> reached = Set.copyOf(order);
            throw new IOException("its bones form a cycle, at or above "
                    + Wording.quote(bones.get(IntStream.range(0, bones.size())
                                    .filter(bone -> !reached.contains(bone))
                                    .findFirst()
                                    .orElseThrow())
                            .name()));
        }
        parentsFirst = order.stream().mapToInt(Integer::intValue).toArray();
    }

    public List<Bone> bones() {
        return bones;
    }

    public IntStream parentsFirst() {
        return IntStream.of(parentsFirst);
    }

    /** Returns, for each bone, the matrix from its space to model space. A keyed value replaces the rest value. */
    public Matrix4f[] pose(ModelClip clip, float time) {
        float[][][] keyed = new float[bones.size()][Track.Path.values().length][];
        clip.tracks().stream()
                .filter(track -> track.path() != Track.Path.WEIGHTS)
                .forEach(track -> keyed[track.bone()][track.path().ordinal()] = track.valueAt(time));
        Matrix4f[] posed = new Matrix4f[bones.size()];
        for (int index : parentsFirst) {
            Bone bone = bones.get(index);
            float[] move = keyed[index][Track.Path.TRANSLATION.ordinal()];
            float[] turn = keyed[index][Track.Path.ROTATION.ordinal()];
            float[] size = keyed[index][Track.Path.SCALE.ordinal()];
            Quaternionf rotation = turn == null
                    ? new Quaternionf(bone.rotation())
                    : new Quaternionf(turn[0], turn[1], turn[2], turn[3]);
            Matrix4f local = new Matrix4f()
                    .translationRotateScale(
                            move == null ? bone.translation() : new Vector3f(move),
                            rotation.lengthSquared() > 0 ? rotation.normalize() : rotation.identity(),
                            size == null ? bone.scale() : new Vector3f(size));
            posed[index] = (bone.parent() < 0 ? new Matrix4f() : new Matrix4f(posed[bone.parent()]))
                    .mul(bone.fixed())
                    .mul(local);
        }
        return posed;
    }
}
