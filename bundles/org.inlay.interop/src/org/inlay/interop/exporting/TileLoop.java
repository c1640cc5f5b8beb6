package org.inlay.interop.exporting;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Row;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.resolved.CellArt;
import org.inlay.sprites.resolved.MapArt;

/** One loop of what an exported tile shows. @param shots never empty */
record TileLoop(List<TileLoop.Shot> shots) {
    /** Loops of different lengths may need more frames than this to restart together. They are then cut short. */
    private static final int MAX_FRAMES = 240;

    /** One frame. @param sprite the sprite that the picture is, if it is just one */
    record Shot(Pixels pixels, Optional<Sprite> sprite, long micros) {}

    /** Draws a stack of sprites and animations that play together. */
    static TileLoop of(MapArt art, CellArt stack) {
        List<Row> rows = stack.stack().stream()
                .flatMap(entry -> art.rowOf(entry).stream())
                .toList();
        SpritePainter painter = art.painter();
        return of(
                rows,
                time -> art.unflipped(stack, time),
                time -> stack.stack().size() == 1 && rows.size() == 1
                        ? painter.resolved(
                                painter.playback().frameAt(rows.get(0), time).getSprite(), Sprite.class)
                        : stack.sprite());
    }

    /** Draws a frame for each time at which one of the rows changes, until all restart together. */
    static TileLoop of(List<Row> rows, LongFunction<Pixels> pictures, LongFunction<Optional<Sprite>> sprites) {
        List<List<Long>> loops = rows.stream()
                .distinct()
                .map(TileLoop::frameEndTimes)
                .filter(ends -> ends.size() > 1)
                .toList();
        int limit = loops.stream()
                .mapToInt(ends -> Math.max(MAX_FRAMES, ends.size()))
                .sum();
        List<Shot> shots = new ArrayList<>();
        long now = 0;
        do {
            long start = now;
            now = loops.stream().mapToLong(ends -> nextEnd(ends, start)).min().orElse(0);
            shots.add(new Shot(pictures.apply(start), sprites.apply(start), now - start));
        } while (shots.size() < limit && !allRestartAt(loops, now));
        return new TileLoop(shots);
    }

    Shot first() {
        return shots.get(0);
    }

    boolean isStill() {
        return shots.size() == 1;
    }

    /** Returns the time at which each frame ends, as the game plays them. Empty for a loop too fast or too slow to see, which is drawn as a still. */
    private static List<Long> frameEndTimes(Row row) {
        return Playback.expandToSteps(row)
                .filter(steps -> !steps.isEmpty())
                .map(steps -> {
                    long step = Playback.stepMicros(
                            (Phase) steps.get(0).eContainer().eContainer());
                    return IntStream.rangeClosed(1, steps.size())
                            .filter(end -> step > 0
                                    && step <= TimeUnit.HOURS.toMicros(1)
                                    && (end == steps.size() || steps.get(end) != steps.get(end - 1)))
                            .mapToObj(end -> end * step)
                            .toList();
                })
                .orElse(List.of());
    }

    private static long nextEnd(List<Long> ends, long now) {
        long into = now % ends.get(ends.size() - 1);
        return now - into + ends.stream().filter(end -> end > into).findFirst().orElseThrow();
    }

    private static boolean allRestartAt(List<List<Long>> loops, long now) {
        return loops.stream().allMatch(ends -> now % ends.get(ends.size() - 1) == 0);
    }
}
