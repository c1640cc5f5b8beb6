package org.inlay.assets.atlas;

import java.util.Map;
import java.util.OptionalLong;
import org.inlay.assets.FrameSequence;
import org.inlay.assets.values.Alignment;
import org.inlay.sprites.FrameMarkers;

/**
 * All that an atlas says about one image, apart from its pixels and its place.
 *
 * @param name the name in TexturePacker's JSON
 * @param region the name in libGDX's format, which all frames of an animation share
 * @param index the frame's number within its animation, or -1 for a still image
 * @param micros the frame's duration, if known
 * @param playback {@link FrameSequence#playbackJson} for a frame of a project's animation, and otherwise empty
 */
public record AtlasEntry(
        String name,
        String region,
        int index,
        Alignment pivot,
        OptionalLong micros,
        FrameMarkers markers,
        Map<String, Object> playback) {
    /** Returns the duration rounded to whole milliseconds, the unit of both formats. */
    public OptionalLong millis() {
        return micros.stream()
                .map(time -> (Long.divideUnsigned(time, 500) + 1) / 2)
                .findAny();
    }
}
