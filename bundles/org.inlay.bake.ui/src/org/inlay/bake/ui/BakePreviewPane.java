package org.inlay.bake.ui;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.inlay.bake.Bake;
import org.inlay.bake.loop.SampledClip;
import org.inlay.bake.render.Camera;
import org.inlay.bake.rig.Pose;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.values.Pivot;
import org.inlay.ui.widgets.AnimationClock;

/** The four views of a preview bake, which all show the same frame of the same clip. */
final class BakePreviewPane {
    private static final int STRIP_HEIGHT = 160;
    private static final int PLOT_HEIGHT = 130;

    private final OrbitView orbit;
    private final FrameRow comparisonRow;
    private final StepPlot plot;
    private final FrameRow directionRow;
    private Optional<PreviewBakeJob.Result> result = Optional.empty();
    private int clip;
    private int direction;
    private int frame;
    private boolean isPlaying = true;

    /** @param paused runs when the user stops playback by picking a frame */
    BakePreviewPane(Composite parent, Runnable paused) {
        Composite grid = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .equalWidth(true)
                .spacing(2, 2)
                .applyTo(grid);
        GridDataFactory filling =
                GridDataFactory.fillDefaults().grab(true, true).hint(1, 1);
        filling.applyTo(grid);
        orbit = new OrbitView(grid);
        filling.copy().span(1, 2).applyTo(orbit);
        comparisonRow = new FrameRow(grid, chosen -> changeDirection(chosen == 0 ? -1 : 1));
        filling.applyTo(comparisonRow);
        plot = new StepPlot(grid, chosen -> {
            step(chosen - frame);
            paused.run();
        });
        filling.copy().grab(true, false).hint(1, PLOT_HEIGHT).applyTo(plot);
        directionRow = new FrameRow(grid, chosen -> changeDirection(chosen - direction));
        filling.copy().grab(true, false).span(2, 1).hint(1, STRIP_HEIGHT).applyTo(directionRow);
        orbit.addPaintListener(event -> AnimationClock.wake());
        AnimationClock.subscribe(orbit, this::tick);
    }

    Control control() {
        return orbit;
    }

    void show(Optional<PreviewBakeJob.Result> shown, int index) {
        result = shown.filter(found -> index < found.bake().sampledClips().size());
        clip = index;
        repaint();
    }

    boolean isPlaying() {
        return isPlaying;
    }

    void setPlaying(boolean wanted) {
        isPlaying = wanted;
        AnimationClock.wake();
    }

    /** Stops playback, and moves forwards or backwards by a number of frames. */
    void step(int frames) {
        isPlaying = false;
        frame += frames;
        repaint();
    }

    /** Moves the comparison of the raw and clean loops by a number of directions. */
    void changeDirection(int directions) {
        direction += directions;
        repaint();
    }

    private Optional<SampledClip> currentClip() {
        return result.map(found -> found.bake().sampledClips().get(clip));
    }

    private boolean tick() {
        Optional<SampledClip> playing = currentClip()
                .filter(sampledClip -> isPlaying && sampledClip.clean().size() > 1);
        playing.map(sampledClip -> (int) (AnimationClock.micros()
                        / sampledClip.frameMicros()
                        % sampledClip.clean().size()))
                .filter(due -> due != frame)
                .ifPresent(due -> {
                    frame = due;
                    repaint();
                });
        return playing.isPresent();
    }

    private void repaint() {
        Map<String, Pixels> loops = new LinkedHashMap<>();
        Map<String, Pixels> directions = new LinkedHashMap<>();
        result.ifPresentOrElse(
                shown -> {
                    Camera camera = shown.bake().plan().camera();
                    List<Pose> poses = currentClip().orElseThrow().clean();
                    frame = Math.floorMod(frame, poses.size());
                    direction = Math.floorMod(direction, camera.directions());
                    loops.put("Raw", shown.raw().get(new Bake.FrameSlot(clip, direction, frame)));
                    loops.put("Clean", shown.clean().get(new Bake.FrameSlot(clip, direction, frame)));
                    IntStream.range(0, camera.directions())
                            .forEach(side -> directions.put(
                                    camera.nameOf(side)
                                            .replaceAll("(.)(?:orth|outh|ast|est)", "$1")
                                            .toUpperCase(Locale.ROOT),
                                    shown.clean().get(new Bake.FrameSlot(clip, side, frame))));
                    orbit.show(shown.bake(), poses.get(frame));
                },
                orbit::clear);
        Pivot foot = result.map(shown -> shown.bake().framing().pivot()).orElse(new Pivot(0, 0));
        comparisonRow.show(loops, foot, -1);
        directionRow.show(directions, foot, direction);
        plot.show(currentClip(), frame);
    }
}
