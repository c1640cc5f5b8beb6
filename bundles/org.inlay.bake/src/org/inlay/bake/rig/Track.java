package org.inlay.bake.rig;

import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Quaternionf;

/**
 * The keyframes of one property of one bone.
 *
 * @param times in seconds, ascending
 * @param values equally many numbers for each key; a spline's key holds the in-tangent, the value and the out-tangent
 */
public record Track(int bone, Path path, Interpolation interpolation, float[] times, float[] values) {
    /** The animated property. A rotation is x, y, z and w; the weights are those of morph targets. */
    public enum Path {
        TRANSLATION,
        ROTATION,
        SCALE,
        WEIGHTS
    }

    /** How values between two keys are computed. */
    public enum Interpolation {
        STEP,
        LINEAR,
        CUBICSPLINE
    }

    /** @throws IOException if the track has no keys, or they are out of order */
    public Track validated() throws IOException {
        if (times.length == 0 || IntStream.range(1, times.length).anyMatch(key -> times[key] < times[key - 1])) {
            throw new IOException("the keys of bone " + bone
                    + (times.length == 0 ? " are missing" : " are not in the order of their times"));
        }
        return this;
    }

    /** How many numbers a value has. */
    public int width() {
        return values.length / times.length / (interpolation == Interpolation.CUBICSPLINE ? 3 : 1);
    }

    /** Returns the value at a time. The value is constant before the first key and after the last. */
    public float[] valueAt(float time) {
        int found = Arrays.binarySearch(times, time);
        int key = Math.max(0, found < 0 ? -found - 2 : found);
        float[] from = value(key, 0);
        if (key == times.length - 1 || time <= times[key] || interpolation == Interpolation.STEP) {
            return from;
        }
        float[] to = value(key + 1, 0);
        float span = times[key + 1] - times[key];
        float t = (time - times[key]) / span;
        if (interpolation == Interpolation.CUBICSPLINE) {
            float[] out = value(key, 1);
            float[] in = value(key + 1, -1);
            for (int i = 0; i < from.length; i++) {
                from[i] +=
                        t * t * (3 - 2 * t) * (to[i] - from[i]) + span * t * (1 - t) * ((1 - t) * out[i] - t * in[i]);
            }
        } else if (path == Path.ROTATION) {
            Quaternionf between = new Quaternionf(from[0], from[1], from[2], from[3])
                    .slerp(new Quaternionf(to[0], to[1], to[2], to[3]), t);
            return new float[] {between.x, between.y, between.z, between.w};
        } else {
            for (int i = 0; i < from.length; i++) {
                from[i] += t * (to[i] - from[i]);
            }
        }
        return from;
    }

    /** Returns the track with its first key repeated at {@code end}, unless it already lasts that long. */
    Track closedAt(float end) {
        if (times[times.length - 1] >= end) {
            return this;
        }
        float[] longer = Arrays.copyOf(times, times.length + 1);
        longer[times.length] = end;
        float[] more = Arrays.copyOf(values, values.length + width());
        System.arraycopy(values, 0, more, values.length, width());
        return new Track(bone, path, interpolation, longer, more);
    }

    /** Returns the track minus a constant velocity that adds up to {@code drift} between the first key and the last. */
    Track withoutDrift(float[] drift) {
        float span = times[times.length - 1] - times[0];
        float[] rest = values.clone();
        for (int i = 0; i < rest.length; i++) {
            boolean isTangent = interpolation == Interpolation.CUBICSPLINE && i / width() % 3 != 1;
            rest[i] -=
                    drift[i % width()] / span * (isTangent ? 1 : times[i / (values.length / times.length)] - times[0]);
        }
        return new Track(bone, path, interpolation, times, rest);
    }

    /** @param side for a spline: -1 for the in-tangent, 0 for the value, 1 for the out-tangent */
    private float[] value(int key, int side) {
        int start = (interpolation == Interpolation.CUBICSPLINE ? 3 * key + 1 + side : key) * width();
        return Arrays.copyOfRange(values, start, start + width());
    }
}
