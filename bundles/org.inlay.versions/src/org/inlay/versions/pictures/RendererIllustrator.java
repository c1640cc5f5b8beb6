package org.inlay.versions.pictures;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.inlay.core.Renderer;
import org.inlay.core.ResourceType;
import org.inlay.graphics.Pixels;

/** Shows any type through its {@link Renderer}. A renderer does not tell its frames, so they are found by sampling. */
final class RendererIllustrator implements Illustrator {
    private static final long STEP_MICROS = 25_000;
    private static final int MAX_STEPS = 200;

    /** The most pixels that sampling draws for one side. */
    private static final long MAX_PIXELS = 16L << 20;

    /** A still with a longer side has its changes marked, in squares of {@link #MARK_SIDE}. */
    private static final int UNMARKED_SIDE = 128;

    private static final int MARK_SIDE = 32;

    @Override
    public void illustrate(Sides<Subject> sides, PairCollector collector) {
        Sides<List<PlacedFrame>> frames = sides.flatMap(subject -> subject.project()
                .types()
                .of(subject.resource().eClass())
                .flatMap(ResourceType::renderer)
                .map(renderer -> sample(renderer, subject)));
        Sides<Pixels> first = frames.map(side -> side.get(0).pixels());
        if (frames.hasBoth()
                && frames.stream().allMatch(side -> side.size() == 1)
                && first.stream().anyMatch(pixels -> Math.max(pixels.width(), pixels.height()) > UNMARKED_SIDE)) {
            MarkedScenes scenes = new MarkedScenes(first.map(Scene::of));
            scenes.markCells(first.before().orElseThrow(), first.latest(), MARK_SIDE, MARK_SIDE);
            scenes.addTo(collector, area -> "Near " + area.x() + "," + area.y());
        } else if (!first.stream().allMatch(Pixels::isTransparent)
                || frames.stream().anyMatch(side -> side.size() > 1)) {
            collector.addFrames("", frames);
        }
    }

    private static List<PlacedFrame> sample(Renderer renderer, Subject subject) {
        List<PlacedFrame> frames = new ArrayList<>();
        int steps = renderer.isAnimated(subject.project(), subject.resource()) ? MAX_STEPS : 1;
        long drawn = 0;
        for (int step = 0; step < steps && drawn < MAX_PIXELS; step++) {
            Pixels pixels = renderer.draw(subject.project(), subject.resource(), step * STEP_MICROS);
            drawn += pixels.area();
            boolean isSame = step > 0 && frames.get(frames.size() - 1).pixels().equals(pixels);
            frames.add(PlacedFrame.standing(
                    pixels,
                    STEP_MICROS + (isSame ? frames.remove(frames.size() - 1).micros() : 0)));
        }
        int period = 1;
        while (period <= frames.size() / 2 && !repeats(frames, period)) {
            period++;
        }
        return period <= frames.size() / 2 ? frames.subList(0, period) : frames;
    }

    /** Sampling may lengthen a frame by one step, and cuts the last one short. */
    private static boolean repeats(List<PlacedFrame> frames, int period) {
        return IntStream.range(period, frames.size()).allMatch(index -> {
            PlacedFrame frame = frames.get(index);
            PlacedFrame first = frames.get(index % period);
            return frame.pixels().equals(first.pixels())
                    && (index == frames.size() - 1 || Math.abs(frame.micros() - first.micros()) <= STEP_MICROS);
        });
    }
}
