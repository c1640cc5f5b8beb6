package org.inlay.levels.ui.level;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.draw2d.Polyline;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.Request;
import org.eclipse.gef.requests.SelectionRequest;
import org.inlay.core.Project;
import org.inlay.graphics.Pixels;
import org.inlay.levels.LevelBackdrop;
import org.inlay.levels.Waves;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.EventContent;
import org.inlay.levels.model.Level;
import org.inlay.levels.model.Wave;
import org.inlay.levels.play.Actor;
import org.inlay.levels.play.Schedule;
import org.inlay.levels.play.Stage;
import org.inlay.levels.play.WaveBehaviour;
import org.inlay.levels.ui.LiveDragGesture;
import org.inlay.levels.ui.StagePainter;
import org.inlay.levels.values.Box;
import org.inlay.levels.values.Route;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Size;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.canvas.ClickTracker;
import org.inlay.ui.canvas.DropPolicy;
import org.inlay.ui.canvas.GestureTracker;
import org.inlay.ui.canvas.Overview;

/**
 * Shows the stage at the playhead's time, over the level's map. It also shows the selected event's paths and formation,
 * and the handles for every event's points.
 */
public final class StageEditPart extends BaseEditPart<Level> {
    /** The margin round the stage in pixels, since waves enter from outside. */
    private static final int STAGE_MARGIN = 16;

    /** The longest side of a stage whose overview is drawn at full size, with its actors. */
    private static final int MAX_RENDERED_SIDE = 1024;

    private static final int OVERVIEW_SIZE = 256;
    private static final int GHOST_ALPHA = 110;
    private static final int BOX_ALPHA = 150;
    private static final int CAPTION = 26;

    private final LevelEditor editor;
    private final Project project;
    private Rectangle extent = new Rectangle();
    private Size size;

    private boolean isDragging;

    StageEditPart(LevelEditor editor) {
        super(editor.analysis().level());
        this.editor = editor;
        this.project = editor.session().project();
    }

    public StagePainter painter() {
        Rectangle sight = viewer().visibleArea();
        return new StagePainter(
                project,
                new Point(
                        Math.max(0, (sight.width - area().width) / 2) - viewer().scaled(extent.x),
                        Math.max(0, (sight.height - area().height) / 2) - viewer().scaled(extent.y)),
                viewer().zoom());
    }

    @Override
    public Rectangle area() {
        return new Rectangle(0, 0, viewer().scaled(extent.width), viewer().scaled(extent.height));
    }

    /** Scrolls to the view at the playhead's time, unless something is being dragged. */
    void revealView() {
        if (!isDragging) {
            Rectangle view = painter().areaOf(editor.viewAtPlayhead());
            Rectangle sight = viewer().visibleArea();
            if (!sight.contains(view) && !view.contains(sight)) {
                viewer().centreOn(view.getCenter());
            }
        }
    }

    /** Sizes the canvas to include every draggable point. The size stays fixed during a drag. */
    @Override
    protected void refreshVisuals() {
        if (!isDragging) {
            size = LevelBackdrop.sizeOf(project, model());
            extent = new Rectangle(0, 0, size.width(), size.height());
            for (Event event : model().getEvents()) {
                StageHandle.of(event.getContent())
                        .forEach(handle ->
                                extent.union(handle.at().x(), handle.at().y()));
                if (event.getContent() instanceof Wave wave) {
                    IntStream.range(0, Waves.count(wave))
                            .mapToObj(number -> wave.getPath().points().get(0).plus(Waves.offset(wave, number)))
                            .forEach(place -> extent.union(place.x(), place.y()));
                }
            }
            extent.expand(STAGE_MARGIN, STAGE_MARGIN);
        }
        super.refreshVisuals();
    }

    @Override
    protected void paint(CanvasGraphics gc) {
        gc.fill(gc.clip(), gc.palette().backdrop(), CanvasGraphics.OPAQUE);
        if (!editor.isReady()) {
            return;
        }
        StagePainter painter = painter();
        long time = editor.timeline().time();
        Rectangle floor = zoomedArea();
        gc.fill(floor, gc.palette().band(), CanvasGraphics.OPAQUE);
        paintMap(gc, painter, time);
        gc.drawOutline(floor.getExpanded(1, 1), gc.palette().line(), 1, CanvasGraphics.OPAQUE);
        paintView(gc, floor, painter.areaOf(editor.viewAtPlayhead()));
        boolean isEditing = !editor.timeline().isPlaying();
        editor.selectedEvent()
                .filter(event -> isEditing)
                .ifPresent(event -> paintPathsAndFormation(gc, painter, event));
        Stage stage = editor.analysis().stageAt(time);
        for (Actor actor : stage.actors()) {
            painter.draw(gc, actor, time, CanvasGraphics.OPAQUE);
            actor.box()
                    .filter(box -> isEditing)
                    .ifPresent(box ->
                            gc.drawOutline(painter.areaOf(box), gc.palette().alert(), 1, BOX_ALPHA));
        }
        handles()
                .filter(handle -> isEditing)
                .forEach(handle -> StagePainter.drawHandle(
                        gc,
                        painter.toCanvas(handle.getValue().at()),
                        !handle.getValue().addsPoint()));
        Rectangle shown = painter.areaOf(editor.viewAtPlayhead()).intersect(viewer().visibleArea());
        for (int line = 0; line < stage.captions().size() && !shown.isEmpty(); line++) {
            Rectangle band = new Rectangle(shown.x, shown.y + line * CAPTION, shown.width, CAPTION);
            gc.fill(band, gc.palette().backdrop(), 200);
            gc.drawCaption(stage.captions().get(line), band, gc.palette().ink());
        }
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        Point at = viewer().toCanvas(((SelectionRequest) request).getLocation());
        StagePainter painter = painter();
        Optional<Map.Entry<Event, StageHandle>> handle = handles()
                .filter(found ->
                        StagePainter.isNear(painter.toCanvas(found.getValue().at()), at))
                .findFirst();

        if (handle.isPresent()) {
            // Selecting may move the playhead, and the stage must not scroll away under the pointer.
            isDragging = true;
            editor.select(handle.get().getKey(), OptionalInt.empty());
            isDragging = false;
            return drag(
                    "Move Point",
                    handle.get().getValue().drag(),
                    handle.get().getValue().removal());
        }
        return dragMember(at, painter)
                .or(() -> dragPath(at, painter))
                .orElseGet(() -> new ClickTracker(
                        point -> editor.selectedEvent().ifPresent(event -> editor.select(event, OptionalInt.empty()))));
    }

    @Override
    protected void createEditPolicies() {
        installEditPolicy(DropPolicy.ROLE, LevelDropPolicy.forStage(editor, this));
    }

    @Override
    protected double smallestZoom() {
        return 1 / 256.0;
    }

    @Override
    protected Rectangle zoomedArea() {
        return painter().areaOf(new Box(0, 0, size.width(), size.height()));
    }

    @Override
    protected Optional<Overview> overview() {
        if (!editor.isReady()) {
            return Optional.empty();
        }
        int side = Math.max(size.width(), size.height());
        Optional<Pixels> picture = side <= MAX_RENDERED_SIDE
                ? editor.session()
                        .document()
                        .type()
                        .renderer()
                        .map(renderer -> renderer.draw(
                                project, model(), editor.timeline().time()))
                : LevelBackdrop.draw(
                        MapArt.forEditor(project),
                        model(),
                        0,
                        new PixelArea(0, 0, size.width(), size.height()),
                        Integer.highestOneBit(side / OVERVIEW_SIZE));
        return Optional.of(new Overview(picture.orElseGet(() -> Pixels.transparent(1, 1)), zoomedArea()));
    }

    /** Outlines what the player sees, and dims the rest of the stage. */
    private static void paintView(CanvasGraphics gc, Rectangle floor, Rectangle view) {
        if (!view.contains(floor)) {
            Stream.of(
                            new Rectangle(floor.x, floor.y, floor.width, view.y - floor.y),
                            new Rectangle(floor.x, view.bottom(), floor.width, floor.bottom() - view.bottom()),
                            new Rectangle(floor.x, view.y, view.x - floor.x, view.height),
                            new Rectangle(view.right(), view.y, floor.right() - view.right(), view.height))
                    .filter(side -> !side.isEmpty())
                    .forEach(side -> gc.fill(side, gc.palette().backdrop(), GHOST_ALPHA));
            gc.drawOutline(view, gc.palette().ink(), 1, CanvasGraphics.OPAQUE);
        }
    }

    /** Paints an event's paths and, for a wave, its formation at the start of the path. */
    private void paintPathsAndFormation(CanvasGraphics gc, StagePainter painter, Event event) {
        for (Route route : StageHandle.routesOf(event.getContent()).values()) {
            for (int width : new int[] {4, 2}) {
                gc.graphics().setLineWidth(width);
                gc.graphics()
                        .setForegroundColor(
                                width == 2
                                        ? gc.palette().accent()
                                        : gc.palette().backdrop());
                gc.graphics()
                        .drawPolyline(lineOf(event.getContent(), route, painter).getPoints());
            }
        }
        if (event.getContent() instanceof Wave wave) {
            IntStream.range(0, Waves.count(wave))
                    .forEach(
                            number -> painter.draw(gc, WaveBehaviour.member(project, wave, number, 0), 0, GHOST_ALPHA));
            editor.selectedMember()
                    .ifPresent(
                            number -> gc.drawSelection(painter.areaOf(WaveBehaviour.member(project, wave, number, 0))));
        }
    }

    /** Returns all handles of the selected event, followed by those of the other events that have no path. */
    private Stream<Map.Entry<Event, StageHandle>> handles() {
        Optional<Event> selected = editor.selectedEvent();
        return Stream.concat(
                        selected.stream(),
                        model().getEvents().stream()
                                .filter(event -> !selected.equals(Optional.of(event))
                                        && StageHandle.routesOf(event.getContent())
                                                .isEmpty()))
                .flatMap(event -> StageHandle.of(event.getContent()).stream().map(handle -> Map.entry(event, handle)));
    }

    /**
     * Starts dragging the wave member under the pointer: at its start position if its wave is selected, or at its
     * current position in any running wave.
     */
    private Optional<DragTracker> dragMember(Point at, StagePainter painter) {
        long time = editor.timeline().time();
        Stream<Schedule.Run> waiting =
                editor.selectedEvent().map(event -> new Schedule.Run(event, time, time)).stream();
        for (Schedule.Run run : Stream.concat(
                        waiting,
                        editor.analysis().schedule().runs().stream()
                                .filter(found -> found.start() <= time && time < found.end()))
                .toList()) {
            if (run.event().getContent() instanceof Wave wave) {
                OptionalInt hit = IntStream.range(0, Waves.count(wave))
                        .filter(number -> painter.areaOf(
                                        WaveBehaviour.member(project, wave, number, time - run.start()))
                                .contains(at))
                        .findFirst();
                if (hit.isPresent()) {
                    editor.select(run.event(), hit);
                    return Optional.of(drag(
                            "Move Member",
                            delta -> Waves.edit(
                                    wave,
                                    hit.getAsInt(),
                                    member ->
                                            member.setOffset(member.getOffset().plus(delta)))));
                }
            }
        }
        return Optional.empty();
    }

    private Optional<DragTracker> dragPath(Point at, StagePainter painter) {
        return editor.selectedEvent()
                .map(Event::getContent)
                .flatMap(content -> StageHandle.routesOf(content).entrySet().stream()
                        .filter(path ->
                                lineOf(content, path.getValue(), painter).containsPoint(at))
                        .findFirst()
                        .map(path -> drag(
                                "Move Path",
                                delta -> content.eSet(
                                        path.getKey(),
                                        path.getValue().with(points -> points.replaceAll(delta::plus))))));
    }

    private DragTracker drag(String label, Consumer<Spot> change) {
        return drag(label, change, Optional.empty());
    }

    private DragTracker drag(String label, Consumer<Spot> change, Optional<Runnable> removal) {
        LiveDragGesture drag = new LiveDragGesture(editor.session(), label, viewer().zoom(), change, editor::preview);
        return new GestureTracker(new GestureTracker.Gesture() {
            private Optional<Runnable> due = Optional.empty();

            @Override
            public void pointerMoved(Point at) {
                isDragging = true;
                drag.pointerMoved(at);
            }

            @Override
            public void doubleClicked() {
                due = removal;
            }

            @Override
            public void end(boolean completed) {
                isDragging = false;
                drag.end(completed && due.isEmpty());
                due.ifPresent(remove -> editor.session().edit("Remove Point", remove));
            }
        });
    }

    private static Polyline lineOf(EventContent content, Route route, StagePainter painter) {
        Polyline line = new Polyline();
        line.setLineWidth(StagePainter.HIT_TOLERANCE);
        // The corners of a curve are not rounded to pixels of art, which would show when zoomed in.
        route.course(StageHandle.isCurved(content))
                .corners()
                .forEach(corner -> line.addPoint(
                        painter.origin().getTranslated((int) Math.floor(corner.x() * painter.zoom()), (int)
                                Math.floor(corner.y() * painter.zoom()))));
        return line;
    }

    /** Paints the part of the map that is in sight as one picture, since its layers may blend with each other. */
    private void paintMap(CanvasGraphics gc, StagePainter painter, long time) {
        Spot first = painter.toStage(gc.clip().getLocation());
        Rectangle part = new Rectangle(
                        first.x() - 1,
                        first.y() - 1,
                        (int) (gc.clip().width / gc.zoom()) + 3,
                        (int) (gc.clip().height / gc.zoom()) + 3)
                .intersect(new Rectangle(0, 0, size.width(), size.height()));
        if (!part.isEmpty()) {
            LevelBackdrop.draw(
                            MapArt.forEditor(project),
                            model(),
                            time,
                            new PixelArea(part.x, part.y, part.width, part.height),
                            (int) Math.max(1, Math.round(1 / gc.zoom())))
                    .ifPresent(art -> new CanvasGraphics(gc.graphics(), gc.palette(), Math.max(1, gc.zoom()))
                            .drawArt(art, painter.toCanvas(new Spot(part.x, part.y)), CanvasGraphics.OPAQUE));
        }
    }
}
