package org.inlay.bake.rig;

import java.io.IOException;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.inlay.core.problems.Wording;
import org.joml.Matrix4f;
import org.joml.Quaternionfc;
import org.joml.Vector3f;

/**
 * One of a model's animations.
 *
 * @param duration in seconds
 * @param wrapsAround whether, when looped, the clip interpolates from its last keys back to its first in the remaining
 *     time, as Cal3D clips do
 */
public record ModelClip(String name, float duration, List<Track> tracks, boolean wrapsAround) {
    /** The rest pose as a clip. Every model has it. */
    public static final ModelClip REST = new ModelClip("rest", 1, List.of(), false);

    private static final float MAX_SECONDS = 600;

    /** @throws IOException if the duration is negative, or too long to sample */
    public ModelClip validated() throws IOException {
        if (duration < 0 || duration > MAX_SECONDS) {
            throw new IOException("the clip " + Wording.quote(name) + " lasts " + duration
                    + " s, and must last from 0 to " + (int) MAX_SECONDS);
        }
        return duration > 0 ? this : new ModelClip(name, REST.duration, tracks, wrapsAround);
    }

    public ModelClip asCycle() {
        return wrapsAround
                ? new ModelClip(
                        name,
                        duration,
                        tracks.stream().map(track -> track.closedAt(duration)).toList(),
                        false)
                : this;
    }

    /**
     * Returns a clip that goes from the rest pose to this clip's first pose. The root bones are in their first pose
     * throughout, so the model does not travel.
     */
    public ModelClip leadIn(Skeleton skeleton, float seconds) {
        List<Track> leading = new ArrayList<>();
        for (Track track : tracks) {
            Bone bone = skeleton.bones().get(track.bone());
            float[] first = track.valueAt(0);
            Quaternionfc turn = bone.rotation();
            float[] from = bone.parent() >= 0 && track.path() == Track.Path.ROTATION
                    ? new float[] {turn.x(), turn.y(), turn.z(), turn.w()}
                    : first;
            float[] values =
                    FloatBuffer.allocate(2 * first.length).put(from).put(first).array();
            leading.add(new Track(
                    track.bone(), track.path(), Track.Interpolation.LINEAR, new float[] {0, seconds}, values));
        }
        return new ModelClip(name, seconds, leading, false);
    }

    /**
     * Returns the clip without root motion, which is the horizontal drift of the topmost bones that move. Their sway
     * and height are kept.
     */
    public ModelClip inPlace(Model model) {
        Map<Integer, Track> moving = new HashMap<>();
        tracks.stream()
                .filter(track -> track.path() == Track.Path.TRANSLATION
                        && !Arrays.equals(track.valueAt(0), track.valueAt(Float.MAX_VALUE)))
                .forEach(track -> moving.put(track.bone(), track));
        List<Bone> bones = model.skeleton().bones();
        Matrix4f[] start = model.skeleton().pose(this, 0);
        Map<Track, Track> replaced = new IdentityHashMap<>();
        Set<Integer> carried = new HashSet<>();
        model.skeleton().parentsFirst().forEach(bone -> {
            int parent = bones.get(bone).parent();
            Track track = moving.get(bone);
            if (track != null && !carried.contains(parent)) {
                Matrix4f toUpright = new Matrix4f(model.upright()).mul(parent < 0 ? new Matrix4f() : start[parent]);
                Vector3f drift = toUpright.transformDirection(
                        new Vector3f(track.valueAt(Float.MAX_VALUE)).sub(new Vector3f(track.valueAt(0))));
                toUpright.invert().transformDirection(drift.setComponent(1, 0));
                replaced.put(
                        track, drift.isFinite() ? track.withoutDrift(new float[] {drift.x, drift.y, drift.z}) : track);
            }
            if (track != null || carried.contains(parent)) {
                carried.add(bone);
            }
        });
        return new ModelClip(
                name,
                duration,
                tracks.stream()
                        .map(track -> replaced.getOrDefault(track, track))
                        .toList(),
                wrapsAround);
    }
}
