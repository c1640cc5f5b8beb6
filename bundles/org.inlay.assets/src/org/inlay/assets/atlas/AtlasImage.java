package org.inlay.assets.atlas;

import java.util.OptionalLong;
import org.inlay.assets.Picture;

/**
 * One named picture of an atlas.
 *
 * @param name as TexturePacker's JSON has it
 * @param region with {@code index}, as libGDX has it: the frames of an animation share the one and count up the other
 * @param index -1 for what is no frame
 * @param micros how long a frame shows, if that is known
 */
public record AtlasImage(String name, String region, int index, Picture picture, OptionalLong micros) {
    public static AtlasImage still(String name, Picture picture) {
        return new AtlasImage(name, name, -1, picture, OptionalLong.empty());
    }

    public static AtlasImage frame(String region, int index, Picture picture, OptionalLong micros) {
        return new AtlasImage(region + "_" + index, region, index, picture, micros);
    }

    /** Rounded, as both formats have it. */
    OptionalLong millis() {
        return micros.stream()
                .map(time -> (Long.divideUnsigned(time, 500) + 1) / 2)
                .findAny();
    }
}
