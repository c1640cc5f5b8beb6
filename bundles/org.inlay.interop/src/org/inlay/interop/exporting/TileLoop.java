package org.inlay.interop.exporting;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongFunction;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.PhaseTimeline;
import org.inlay.sprites.Playback;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.resolved.CellArt;
import org.inlay.sprites.resolved.MapArt;

/**
 * One loop of what an exported tile shows.
 *
 * @param frames never empty
 */
public record TileLoop(List<TileLoop.LoopFrame> frames) {
    /** Loops of different lengths may need more frames than this to restart together. They are then cut short. */
    private static final int MAX_FRAMES = 240;

    /** The duration of a last frame that stays. Tiled counts milliseconds in 32 bits. */
    private static final long HELD_MICROS = TimeUnit.DAYS.toMicros(1);

    /**
     * One frame.
     *
     * @param sprite the sprite that the picture is, if it is just one
     */
    public record LoopFrame(Pixels pixels, Optional<Sprite> sprite, long micros) {}

    /** Draws a stack of sprites and animations that play together. */
    public static TileLoop of(MapArt art, CellArt stack) {
        List<PhaseTimeline> timelines = art.timelinesOf(stack);
        return of(
                timelines,
                time -> art.unflipped(stack, time),
                time -> stack.stack().size() == 1 && timelines.size() == 1
                        ? art.painter()
                                .resolved(timelines.get(0).at(time).frame().getSprite(), Sprite.class)
                        : stack.sprite());
    }

    /**
     * Draws a frame for each time at which one of the timelines changes, until all restart together. Tiled repeats
     * every animation, so a last frame that should stay is given a very long duration.
     */
    public static TileLoop of(
            List<PhaseTimeline> timelines, LongFunction<Pixels> pictures, LongFunction<Optional<Sprite>> sprites) {
        List<FrameEnds> moving = timelines.stream()
                .filter(TileLoop::isSeenToMove)
                .map(FrameEnds::of)
                .distinct()
                .toList();
        int limit = moving.stream()
                .mapToInt(ends -> Math.max(MAX_FRAMES, ends.opening.size() + ends.loop.size()))
                .sum();
        List<LoopFrame> frames = new ArrayList<>();
        long now = 0;
        do {
            long start = now;
            now = moving.stream().mapToLong(ends -> ends.after(start)).min().orElse(0);
            frames.add(new LoopFrame(
                    pictures.apply(start), sprites.apply(start), now == Long.MAX_VALUE ? HELD_MICROS : now - start));
        } while (now != Long.MAX_VALUE && frames.size() < limit && !allRestartAt(moving, now));
        return new TileLoop(frames);
    }

    LoopFrame first() {
        return frames.get(0);
    }

    boolean isStill() {
        return frames.size() == 1;
    }

    /** An animation that is too fast or too slow to see is drawn as a still. */
    private static boolean isSeenToMove(PhaseTimeline timeline) {
        List<PhaseTimeline.ShownFrame> frames = timeline.onePass().toList();
        return frames.size() > 1
                && frames.stream()
                        .mapToLong(shown -> Playback.stepMicros(
                                (Phase) shown.frame().eContainer().eContainer()))
                        .allMatch(step -> step > 0 && step <= TimeUnit.HOURS.toMicros(1));
    }

    private static boolean allRestartAt(List<FrameEnds> moving, long now) {
        return moving.stream().allMatch(ends -> ends.opening.isEmpty() && now % last(ends.loop) == 0);
    }

    private static long last(List<Long> times) {
        return times.isEmpty() ? 0 : times.get(times.size() - 1);
    }

    /** The times at which frames end, from the start of the opening and from the start of the loop. */
    private record FrameEnds(List<Long> opening, List<Long> loop) {
        static FrameEnds of(PhaseTimeline timeline) {
            return new FrameEnds(sums(timeline.opening()), sums(timeline.loop()));
        }

        private static List<Long> sums(List<PhaseTimeline.ShownFrame> frames) {
            List<Long> ends = new ArrayList<>();
            frames.forEach(frame -> ends.add(last(ends) + frame.micros()));
            return ends;
        }
        /** Returns the time of the next change of frame, or {@code Long.MAX_VALUE}. */
        long after(long now) {
            if (now < last(opening) || loop.isEmpty()) {
                return opening.stream()
                        .filter(end -> end > now && (end < last(opening) || !loop.isEmpty()))
                        .findFirst()
                        .orElse(Long.MAX_VALUE);
            }
            long into = (now - last(opening)) % last(loop);
            return now
                    - into
                    + loop.stream().filter(end -> end > into).findFirst().orElseThrow();
        }
    }
}
