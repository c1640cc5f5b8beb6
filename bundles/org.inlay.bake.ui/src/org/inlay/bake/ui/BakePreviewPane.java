package org.inlay.bake.ui;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.inlay.bake.Bake;
import org.inlay.bake.BakeLayer;
import org.inlay.bake.loop.SampledClip;
import org.inlay.bake.render.Camera;
import org.inlay.bake.render.Lighting;
import org.inlay.bake.rig.Pose;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.values.Pivot;
import org.inlay.ui.widgets.AnimationClock;

/** The four views of a preview bake, which all show the same frame of the same clip. */
final class BakePreviewPane {
    static final String RESULT = "Result";
    static final String LOOPS = "Raw and clean";
    private static final int STRIP_HEIGHT = 112;
    private static final int PLOT_HEIGHT = 116;
    private static final int COLUMNS = 5;

    private final OrbitView orbit;
    private final FrameRow largeView;
    private final StepPlot plot;
    private final FrameRow directionRow;
    private final ContinuousDrawJob liveJob;
    private Optional<PreviewBakeJob.Result> result = Optional.empty();
    private Lighting recipeLight = Lighting.DEFAULT;
    private Optional<Lighting> draggedLight = Optional.empty();
    private String view = RESULT;
    private Point dragPoint = new Point(0, 0);
    private int clip;
    private int direction;
    private int frame;
    private boolean isPlaying = true;

    /** @param paused runs when the user stops playback by picking a frame */
    BakePreviewPane(Composite parent, Runnable paused) {
        Composite grid = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(COLUMNS)
                .equalWidth(true)
                .spacing(2, 2)
                .applyTo(grid);
        GridDataFactory filling =
                GridDataFactory.fillDefaults().grab(true, true).hint(1, 1);
        filling.applyTo(grid);
        orbit = new OrbitView(grid);
        filling.copy().span(2, 1).applyTo(orbit);
        largeView = new FrameRow(grid, chosen -> orbit.setFocus());
        filling.copy().span(COLUMNS - 2, 2).applyTo(largeView);
        largeView.addListener(SWT.MouseVerticalWheel, event -> largeView.stepZoom(Integer.signum(event.count)));
        largeView.addListener(SWT.MouseMove, event -> {
            if ((event.stateMask & SWT.BUTTON_MASK) != 0) {
                largeView.pan(event.x - dragPoint.x, event.y - dragPoint.y);
            }
            dragPoint = new Point(event.x, event.y);
        });
        plot = new StepPlot(grid, chosen -> {
            step(chosen - frame);
            paused.run();
        });
        filling.copy().grab(true, false).span(2, 1).hint(1, PLOT_HEIGHT).applyTo(plot);
        directionRow = new FrameRow(grid, chosen -> changeDirection(chosen - direction));
        filling.copy().grab(true, false).span(COLUMNS, 1).hint(1, STRIP_HEIGHT).applyTo(directionRow);
        liveJob = new ContinuousDrawJob(grid, "Drawing the frames");
        orbit.addPaintListener(event -> AnimationClock.wake());
        AnimationClock.subscribe(orbit, this::tick);
    }

    Control control() {
        return orbit;
    }

    FrameRow largeView() {
        return largeView;
    }

    /** @param light the recipe's light, which may be newer than the result's */
    void show(Optional<PreviewBakeJob.Result> shown, int index, Lighting light, Optional<Pixels> ground) {
        result = shown;
        clip = shown.map(found -> Math.min(index, found.bake().sampledClips().size() - 1))
                .orElse(0);
        recipeLight = light;
        view = views().contains(view) ? view : RESULT;
        largeView.setGround(ground);
        directionRow.setGround(ground);
        repaint();
    }

    /** Shows a light in place of the recipe's, or else the recipe's again. */
    void showLight(Optional<Lighting> light) {
        draggedLight = light;
        repaint();
    }

    /** Returns the names of what can be shown: the result, each layer if there are several, and the two loops. */
    List<String> views() {
        Stream<String> layers = result.map(shown -> shown.bake().plan().layers()).filter(all -> all.size() > 1).stream()
                .flatMap(List::stream)
                .map(BakePreviewPane::nameOf);
        return Stream.of(Stream.of(RESULT), layers, Stream.of(LOOPS))
                .flatMap(names -> names)
                .toList();
    }

    String view() {
        return view;
    }

    void setView(String name) {
        view = name;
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

    /** Turns the large view by a number of directions. */
    void changeDirection(int directions) {
        direction += directions;
        repaint();
    }

    private static String nameOf(BakeLayer layer) {
        String owner =
                layer.equipment().map(equipment -> "Layer " + equipment.name()).orElse("Body");
        return switch (layer.pass()) {
            case COLOUR -> owner;
            case SHADOW -> owner + ": shadow";
            case NORMALS -> owner + ": normals";
        };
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
        result.ifPresentOrElse(this::repaint, () -> {
            orbit.clear();
            largeView.show(Map.of(), new Pivot(0, 0), -1);
            directionRow.show(Map.of(), new Pivot(0, 0), -1);
        });
        plot.show(currentClip(), frame);
    }

    private void repaint(PreviewBakeJob.Result shown) {
        Bake bake = shown.bake();
        List<Pose> poses = currentClip().orElseThrow().clean();
        int directions = bake.plan().camera().directions();
        frame = Math.floorMod(frame, poses.size());
        direction = Math.floorMod(direction, directions);
        Lighting light = draggedLight.orElse(recipeLight);
        orbit.show(bake, poses.get(frame), light);
        List<Bake.FrameSlot> slots = IntStream.range(0, directions)
                .mapToObj(side -> new Bake.FrameSlot(clip, side, frame))
                .toList();
        Optional<BakeLayer> layer = layerInView();
        bakedFrames()
                .ifPresentOrElse(
                        baked -> showFrames(
                                shown, slots, layer.map(baked.layers()::get).orElse(baked.clean())),
                        () -> liveJob.submit(() -> bake.previewLayers(slots, light), layers -> {
                            if (result.filter(now -> now.bake() == bake).isPresent()
                                    && bakedFrames().isEmpty()) {
                                showFrames(shown, slots, layer.map(layers::get).orElseGet(() -> Bake.stack(layers)));
                            }
                        }));
    }

    private Optional<BakeLayer> layerInView() {
        return result.stream()
                .flatMap(shown -> shown.bake().plan().layers().stream())
                .filter(layer -> nameOf(layer).equals(view))
                .findFirst();
    }

    /** Returns the result's frames, unless they are still being drawn or the light has changed since. */
    private Optional<PreviewBakeJob.Frames> bakedFrames() {
        return result.filter(shown -> shown.bake().plan().style().lighting().equals(draggedLight.orElse(recipeLight)))
                .flatMap(PreviewBakeJob.Result::frames);
    }

    private void showFrames(
            PreviewBakeJob.Result shown, List<Bake.FrameSlot> slots, Map<Bake.FrameSlot, Pixels> frames) {
        Camera camera = shown.bake().plan().camera();
        Map<String, Pixels> directions = new LinkedHashMap<>();
        slots.forEach(slot -> directions.put(
                camera.nameOf(slot.direction())
                        .replaceAll("(.)(?:orth|outh|ast|est)", "$1")
                        .toUpperCase(Locale.ROOT),
                frames.get(slot)));
        Bake.FrameSlot chosen = slots.get(Math.floorMod(direction, slots.size()));
        Map<String, Pixels> large = new LinkedHashMap<>();
        bakedFrames()
                .flatMap(PreviewBakeJob.Frames::raw)
                .filter(raw -> view.equals(LOOPS))
                .ifPresent(raw -> large.put("Raw", raw.get(chosen)));
        large.put(view.equals(LOOPS) ? "Clean" : view, frames.get(chosen));
        largeView.show(large, shown.bake().framing().pivot(), -1);
        directionRow.show(directions, shown.bake().framing().pivot(), direction);
    }
}
