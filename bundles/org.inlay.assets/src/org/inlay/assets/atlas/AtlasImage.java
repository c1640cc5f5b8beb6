package org.inlay.assets.atlas;

import java.util.OptionalLong;
import org.inlay.assets.PivotedImage;

/**
 * One named image of an atlas.
 *
 * @param name the name in TexturePacker's JSON
 * @param region the name in libGDX's format, which all frames of an animation share
 * @param index the frame's number within its animation, or -1 for a still image
 * @param micros the frame's duration, if known
 */
public record AtlasImage(String name, String region, int index, PivotedImage picture, OptionalLong micros) {
    public static AtlasImage still(String name, PivotedImage picture) {
        return new AtlasImage(name, name, -1, picture, OptionalLong.empty());
    }

    public static AtlasImage frame(String region, int index, PivotedImage picture, OptionalLong micros) {
        return new AtlasImage(region + "_" + index, region, index, picture, micros);
    }

    /** Returns the duration rounded to whole milliseconds, the unit of both formats. */
    OptionalLong millis() {
        return micros.stream()
                .map(time -> (Long.divideUnsigned(time, 500) + 1) / 2)
                .findAny();
    }
}
