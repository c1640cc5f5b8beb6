package org.inlay.assets.atlas;

import java.util.Optional;
import java.util.OptionalLong;
import org.inlay.assets.FrameSequence;
import org.inlay.assets.PivotedImage;

/**
 * One named image of an atlas.
 *
 * @param name the name in TexturePacker's JSON
 * @param region the name in libGDX's format, which all frames of an animation share
 * @param index the frame's number within its animation, or -1 for a still image
 * @param micros the frame's duration, if known
 * @param sequence the facing of a project's animation that the image is a frame of
 */
public record AtlasImage(
        String name,
        String region,
        int index,
        PivotedImage picture,
        OptionalLong micros,
        Optional<FrameSequence> sequence) {
    public AtlasImage(String name, String region, int index, PivotedImage picture, OptionalLong micros) {
        this(name, region, index, picture, micros, Optional.empty());
    }

    public static AtlasImage still(String name, PivotedImage picture) {
        return new AtlasImage(name, name, -1, picture, OptionalLong.empty());
    }

    public static AtlasImage frame(String region, int index, PivotedImage picture, OptionalLong micros) {
        return new AtlasImage(region + "_" + index, region, index, picture, micros);
    }

    static AtlasImage frame(String region, int index, FrameSequence sequence) {
        FrameSequence.TimedImage frame = sequence.frames().get(index);
        return new AtlasImage(
                region + "_" + index,
                region,
                index,
                frame.picture(),
                OptionalLong.of(frame.micros()),
                Optional.of(sequence));
    }

    /** Returns the duration rounded to whole milliseconds, the unit of both formats. */
    public OptionalLong millis() {
        return micros.stream()
                .map(time -> (Long.divideUnsigned(time, 500) + 1) / 2)
                .findAny();
    }
}
