package org.inlay.versions.pictures;

import java.util.List;
import org.inlay.graphics.Pixels;

/**
 * One side of a {@link PicturePair}: a still, or frames of one size that repeat.
 *
 * @param frames at least one
 * @param marks the cells and objects that have changed, in this picture's pixels
 */
public record Picture(List<TimedFrame> frames, List<ImageArea> marks) {
    /**
     * One frame of a picture.
     *
     * @param micros how long it shows; at least 1
     * @param isChanged whether the other side has no such frame at this place in its order
     */
    public record TimedFrame(Pixels pixels, long micros, boolean isChanged) {}

    public static Picture still(Pixels pixels, List<ImageArea> marks) {
        return new Picture(List.of(new TimedFrame(pixels, 1, false)), marks);
    }

    public boolean isAnimated() {
        return frames.size() > 1;
    }

    /** The time that one pass through the frames takes, in microseconds. */
    public long micros() {
        return frames.stream().mapToLong(TimedFrame::micros).sum();
    }

    /** Returns what shows at a time in microseconds. */
    public Pixels at(long micros) {
        long left = Math.floorMod(micros, micros());
        int index = 0;
        for (; left >= frames.get(index).micros(); index++) {
            left -= frames.get(index).micros();
        }
        return frames.get(index).pixels();
    }
}
