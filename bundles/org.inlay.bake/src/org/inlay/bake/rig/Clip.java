package org.inlay.bake.rig;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.inlay.core.problems.Wording;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * One of a model's animations.
 *
 * @param duration in seconds
 * @param returns whether, when looped, the clip interpolates from its last keys back to its first in the remaining
 *     time, as Cal3D clips do
 */
public record Clip(String name, float duration, List<Track> tracks, boolean returns) {
    /** The rest pose as a clip. Every model has it. */
    public static final Clip REST = new Clip("rest", 1, List.of(), false);

    private static final float LONGEST = 600;

    /** @throws IOException if the duration is negative, or too long to sample */
    public Clip checked() throws IOException {
        if (duration < 0 || duration > LONGEST) {
            throw new IOException("the clip " + Wording.quote(name) + " lasts " + duration
                    + " s, and must last from 0 to " + (int) LONGEST);
        }
        return duration > 0 ? this : new Clip(name, REST.duration, tracks, returns);
    }

    public Clip asCycle() {
        return returns
                ? new Clip(
                        name,
                        duration,
                        tracks.stream().map(track -> track.closedAt(duration)).toList(),
                        false)
                : this;
    }

    /**
     * Returns the clip without root motion, which is the horizontal drift of the topmost bones that move. Their sway
     * and height are kept.
     */
    public Clip inPlace(Model model) {
        Map<Integer, Track> moving = new HashMap<>();
        tracks.stream()
                .filter(track -> track.path() == Track.Path.TRANSLATION
                        && !Arrays.equals(track.at(0), track.at(Float.MAX_VALUE)))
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
                        new Vector3f(track.at(Float.MAX_VALUE)).sub(new Vector3f(track.at(0))));
                toUpright.invert().transformDirection(drift.setComponent(1, 0));
                replaced.put(track, drift.isFinite() ? track.without(new float[] {drift.x, drift.y, drift.z}) : track);
            }
            if (track != null || carried.contains(parent)) {
                carried.add(bone);
            }
        });
        return new Clip(
                name,
                duration,
                tracks.stream()
                        .map(track -> replaced.getOrDefault(track, track))
                        .toList(),
                returns);
    }
}
