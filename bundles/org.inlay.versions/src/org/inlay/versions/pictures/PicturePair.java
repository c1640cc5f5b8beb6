package org.inlay.versions.pictures;

import java.util.Optional;
import java.util.stream.Stream;

/**
 * One aspect of a resource, before and after. At least one side is present. All frames of both sides have one size and
 * one origin, so they can be laid over each other.
 *
 * @param title such as "Moving South"; empty if the pair shows the resource as a whole
 * @param reduction the factor by which the pictures are smaller than the art; 1 for true pixels
 */
public record PicturePair(String title, Optional<Picture> before, Optional<Picture> after, int reduction) {
    public int width() {
        return latest().at(0).width();
    }

    public int height() {
        return latest().at(0).height();
    }

    /** The picture after the change or, of something that was removed, the one before. */
    public Picture latest() {
        return after.or(() -> before).orElseThrow();
    }

    /** Whether the two sides differ in their pixels or times, or anything in them is marked. */
    public boolean isChanged() {
        return !before.equals(after) || !latest().marks().isEmpty();
    }

    long pixelCount() {
        return (long) width()
                * height()
                * Stream.concat(before.stream(), after.stream())
                        .mapToInt(side -> side.frames().size())
                        .sum();
    }
}
