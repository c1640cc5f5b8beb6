package org.inlay.interop.exporting;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.graphics.GifWriter;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.edits.TileEdits;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Phase;

/**
 * What one exported Tiled tile shows: stacked animations that play together.
 *
 * @param beneath the art that the tile's translucent pixels are blended with, bottom first
 */
record TiledTileAppearance(List<Animation> layers, List<Underlay> beneath) {
    /** Loops of different lengths may need more frames than this to restart together. They are then cut short. */
    private static final int MAX_FRAMES = 240;

    /** Art under the tile, with its bottom left corner offset right and up by these pixels. */
    record Underlay(List<Animation> layers, int right, int up) {}

    TiledTileAppearance(List<Animation> layers) {
        this(layers, List.of());
    }

    /** Draws one full loop. Consecutive equal pictures are merged into one longer frame. */
    List<GifWriter.TimedFrame> drawFrames(SpritePainter painter) {
        List<List<Long>> loops = Stream.concat(
                        Stream.of(layers), beneath.stream().map(Underlay::layers))
                .flatMap(List::stream)
                .distinct()
                .map(TiledTileAppearance::frameEndTimes)
                .filter(ends -> ends.size() > 1)
                .toList();
        List<GifWriter.TimedFrame> shots = new ArrayList<>();
        long now = 0;
        for (int changes = 0;
                changes == 0 || changes < MAX_FRAMES * Math.max(1, loops.size()) && !allRestartAt(loops, now);
                changes++) {
            long start = now;
            now = loops.stream().mapToLong(ends -> nextEnd(ends, start)).min().orElse(0);
            Pixels picture = drawAt(painter, start);
            boolean repeats =
                    !shots.isEmpty() && shots.get(shots.size() - 1).pixels().equals(picture);
            long before = repeats ? shots.remove(shots.size() - 1).micros() : 0;
            shots.add(new GifWriter.TimedFrame(picture, before + now - start));
        }
        return shots;
    }

    private Pixels drawAt(SpritePainter painter, long micros) {
        Pixels own = draw(painter, layers, micros);
        if (beneath.isEmpty()) {
            return own;
        }
        Surface surface = new Surface(own.width(), own.height());
        for (Underlay other : beneath) {
            Pixels under = draw(painter, other.layers, micros);
            surface.draw(under, other.right, own.height() - other.up - under.height());
        }
        Pixels mixed = surface.draw(own, 0, 0).pixels();
        return Pixels.of(
                own.width(),
                own.height(),
                (x, y) -> own.alpha(x, y) > 0 && mixed.alpha(x, y) == 255 ? mixed.argb(x, y) : own.argb(x, y));
    }

    private static Pixels draw(SpritePainter painter, List<Animation> layers, long micros) {
        return painter.layers(layers.stream().map(TileEdits::newLayer).toList(), micros);
    }

    /**
     * Returns the time at which each frame ends, as the game plays them. Empty for a loop too fast or too slow to see,
     * which is drawn as a still.
     */
    private static List<Long> frameEndTimes(Animation animation) {
        return Playback.of(animation)
                .defaultRow(animation)
                .flatMap(Playback::expandToSteps)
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
