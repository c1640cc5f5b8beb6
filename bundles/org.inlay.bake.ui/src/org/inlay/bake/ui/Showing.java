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
import org.inlay.bake.loop.Take;
import org.inlay.bake.render.Camera;
import org.inlay.bake.rig.Pose;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.values.Pivot;
import org.inlay.ui.widgets.Clock;

/** The four views of a preview bake, which all show the same frame of the same clip. */
final class Showing {
    private static final int STRIP_HEIGHT = 160;
    private static final int PLOT_HEIGHT = 130;

    private final OrbitView orbit;
    private final FrameRow pair;
    private final StepPlot plot;
    private final FrameRow compass;
    private Optional<Rehearsal.Result> result = Optional.empty();
    private int clip;
    private int direction;
    private int frame;
    private boolean plays = true;

    /** @param paused runs when the user stops playback by picking a frame */
    Showing(Composite parent, Runnable paused) {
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
        pair = new FrameRow(grid, chosen -> turn(chosen == 0 ? -1 : 1));
        filling.applyTo(pair);
        plot = new StepPlot(grid, chosen -> {
            step(chosen - frame);
            paused.run();
        });
        filling.copy().grab(true, false).hint(1, PLOT_HEIGHT).applyTo(plot);
        compass = new FrameRow(grid, chosen -> turn(chosen - direction));
        filling.copy().grab(true, false).span(2, 1).hint(1, STRIP_HEIGHT).applyTo(compass);
        orbit.addPaintListener(event -> Clock.wake());
        Clock.subscribe(orbit, this::tick);
    }

    Control control() {
        return orbit;
    }

    void show(Optional<Rehearsal.Result> shown, int index) {
        result = shown.filter(found -> index < found.bake().takes().size());
        clip = index;
        repaint();
    }

    boolean plays() {
        return plays;
    }

    void play(boolean wanted) {
        plays = wanted;
        Clock.wake();
    }

    /** Stops playback, and moves forwards or backwards by a number of frames. */
    void step(int frames) {
        plays = false;
        frame += frames;
        repaint();
    }

    /** Moves the comparison of the raw and clean loops by a number of directions. */
    void turn(int directions) {
        direction += directions;
        repaint();
    }

    private Optional<Take> take() {
        return result.map(found -> found.bake().takes().get(clip));
    }

    private boolean tick() {
        Optional<Take> playing = take().filter(take -> plays && take.clean().size() > 1);
        playing.map(take -> (int)
                        (Clock.micros() / take.frameMicros() % take.clean().size()))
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
                    List<Pose> poses = take().orElseThrow().clean();
                    frame = Math.floorMod(frame, poses.size());
                    direction = Math.floorMod(direction, camera.directions());
                    loops.put("Raw", shown.raw().get(new Bake.Slot(clip, direction, frame)));
                    loops.put("Clean", shown.clean().get(new Bake.Slot(clip, direction, frame)));
                    IntStream.range(0, camera.directions())
                            .forEach(side -> directions.put(
                                    camera.nameOf(side)
                                            .replaceAll("(.)(?:orth|outh|ast|est)", "$1")
                                            .toUpperCase(Locale.ROOT),
                                    shown.clean().get(new Bake.Slot(clip, side, frame))));
                    orbit.show(shown.bake(), poses.get(frame));
                },
                orbit::clear);
        Pivot foot = result.map(shown -> shown.bake().framing().pivot()).orElse(new Pivot(0, 0));
        pair.show(loops, foot, -1);
        compass.show(directions, foot, direction);
        plot.show(take(), frame);
    }
}
