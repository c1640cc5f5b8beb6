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
import org.inlay.levels.Backdrop;
import org.inlay.levels.Waves;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.Level;
import org.inlay.levels.model.Wave;
import org.inlay.levels.play.Actor;
import org.inlay.levels.play.Flight;
import org.inlay.levels.play.Schedule;
import org.inlay.levels.play.Stage;
import org.inlay.levels.ui.LiveDrag;
import org.inlay.levels.ui.Scenery;
import org.inlay.levels.values.Box;
import org.inlay.levels.values.Route;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.values.Size;
import org.inlay.ui.canvas.Brush;
import org.inlay.ui.canvas.Click;
import org.inlay.ui.canvas.DropPolicy;
import org.inlay.ui.canvas.Part;
import org.inlay.ui.canvas.Trace;

/**
 * Shows the stage at the playhead's time, over the level's map. It also shows the selected event's paths and formation,
 * and the handles for every event's points.
 */
public final class StagePart extends Part<Level> {
    /** The margin round the stage in pixels, since waves enter from outside. */
    private static final int WINGS = 16;

    private static final int GHOST_ALPHA = 110;
    private static final int BOX_ALPHA = 150;
    private static final int CAPTION = 26;

    private final LevelEditor editor;
    private final Project project;
    private Rectangle extent = new Rectangle();
    private Size size;

    private boolean isDragging;

    StagePart(LevelEditor editor) {
        super(editor.survey().level());
        this.editor = editor;
        this.project = editor.session().project();
    }

    public Scenery scenery() {
        int zoom = viewer().zoom();
        Rectangle sight = viewer().sight();
        return new Scenery(
                project,
                new Point(
                        Math.max(0, (sight.width - extent.width * zoom) / 2) - extent.x * zoom,
                        Math.max(0, (sight.height - extent.height * zoom) / 2) - extent.y * zoom),
                zoom);
    }

    @Override
    public Rectangle area() {
        return new Rectangle(0, 0, extent.width * viewer().zoom(), extent.height * viewer().zoom());
    }

    /** Sizes the canvas to include every draggable point. The size stays fixed during a drag. */
    @Override
    protected void refreshVisuals() {
        if (!isDragging) {
            size = Backdrop.sizeOf(project, model());
            extent = new Rectangle(0, 0, size.width(), size.height());
            for (Event event : model().getEvents()) {
                Handle.of(event.getContent())
                        .forEach(handle ->
                                extent.union(handle.at().x(), handle.at().y()));
                if (event.getContent() instanceof Wave wave) {
                    IntStream.range(0, Waves.count(wave))
                            .mapToObj(number -> wave.getPath().points().get(0).plus(Waves.offset(wave, number)))
                            .forEach(place -> extent.union(place.x(), place.y()));
                }
            }
            extent.expand(WINGS, WINGS);
        }
        super.refreshVisuals();
    }

    @Override
    protected void paint(Brush brush) {
        brush.fill(brush.clip(), brush.palette().backdrop(), Brush.OPAQUE);
        if (!editor.isReady()) {
            return;
        }
        Scenery scenery = scenery();
        long time = editor.timeline().time();
        Rectangle floor = scenery.areaOf(new Box(0, 0, size.width(), size.height()));
        Spot first = scenery.spotAt(brush.clip().getLocation());
        brush.fill(floor, brush.palette().band(), Brush.OPAQUE);
        Backdrop.of(project, model(), time)
                .ifPresent(map -> map.visit(
                        first.x() - 1,
                        first.y() - 1,
                        brush.clip().width / brush.zoom() + 3,
                        brush.clip().height / brush.zoom() + 3,
                        (art, x, y) -> brush.art(art, scenery.at(new Spot(x, y)), Brush.OPAQUE)));
        brush.outline(floor.getExpanded(1, 1), brush.palette().line(), 1, Brush.OPAQUE);
        boolean isEditing = !editor.timeline().isPlaying();
        editor.selectedEvent().filter(event -> isEditing).ifPresent(event -> paintPlan(brush, scenery, event));
        Stage stage = editor.survey().stageAt(time);
        for (Actor actor : stage.actors()) {
            scenery.draw(brush, actor, time, Brush.OPAQUE);
            actor.box()
                    .filter(box -> isEditing)
                    .ifPresent(box ->
                            brush.outline(scenery.areaOf(box), brush.palette().alert(), 1, BOX_ALPHA));
        }
        handles()
                .filter(handle -> isEditing)
                .forEach(handle -> Scenery.handle(
                        brush,
                        scenery.at(handle.getValue().at()),
                        !handle.getValue().isNew()));
        Rectangle shown = floor.getIntersection(viewer().sight());
        for (int line = 0; line < stage.captions().size(); line++) {
            Rectangle band = new Rectangle(shown.x, shown.y + line * CAPTION, shown.width, CAPTION);
            brush.fill(band, brush.palette().backdrop(), 200);
            brush.caption(stage.captions().get(line), band, brush.palette().ink());
        }
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        Point at = viewer().toCanvas(((SelectionRequest) request).getLocation());
        Scenery scenery = scenery();
        Optional<Map.Entry<Event, Handle>> handle = handles()
                .filter(found -> Scenery.isNear(scenery.at(found.getValue().at()), at))
                .findFirst();

        if (handle.isPresent()) {
            editor.select(handle.get().getKey(), OptionalInt.empty());
            return drag(
                    "Move Point",
                    handle.get().getValue().drag(),
                    handle.get().getValue().removal());
        }
        return dragMember(at, scenery)
                .or(() -> dragPath(at, scenery))
                .orElseGet(() -> new Click(
                        point -> editor.selectedEvent().ifPresent(event -> editor.select(event, OptionalInt.empty()))));
    }

    @Override
    protected void createEditPolicies() {
        installEditPolicy(DropPolicy.ROLE, new StageDrop(editor, this));
    }

    /** Paints an event's paths and, for a wave, its formation at the start of the path. */
    private void paintPlan(Brush brush, Scenery scenery, Event event) {
        for (Route route : Handle.routesOf(event.getContent()).values()) {
            for (int width : new int[] {4, 2}) {
                brush.graphics().setLineWidth(width);
                brush.graphics()
                        .setForegroundColor(
                                width == 2
                                        ? brush.palette().accent()
                                        : brush.palette().backdrop());
                brush.graphics().drawPolyline(lineOf(route, scenery).getPoints());
            }
        }
        if (event.getContent() instanceof Wave wave) {
            IntStream.range(0, Waves.count(wave))
                    .forEach(number -> scenery.draw(brush, Flight.member(project, wave, number, 0), 0, GHOST_ALPHA));
            editor.selectedMember()
                    .ifPresent(number -> brush.selection(scenery.areaOf(Flight.member(project, wave, number, 0))));
        }
    }

    /** Returns all handles of the selected event, followed by those of the other events that have no path. */
    private Stream<Map.Entry<Event, Handle>> handles() {
        Optional<Event> selected = editor.selectedEvent();
        return Stream.concat(
                        selected.stream(),
                        model().getEvents().stream()
                                .filter(event -> !selected.equals(Optional.of(event))
                                        && Handle.routesOf(event.getContent()).isEmpty()))
                .flatMap(event -> Handle.of(event.getContent()).stream().map(handle -> Map.entry(event, handle)));
    }

    /**
     * Starts dragging the wave member under the pointer: at its start position if its wave is selected, or at its
     * current position in any running wave.
     */
    private Optional<DragTracker> dragMember(Point at, Scenery scenery) {
        long time = editor.timeline().time();
        Stream<Schedule.Run> waiting =
                editor.selectedEvent().map(event -> new Schedule.Run(event, time, time)).stream();
        for (Schedule.Run run : Stream.concat(
                        waiting,
                        editor.survey().schedule().runs().stream()
                                .filter(found -> found.start() <= time && time < found.end()))
                .toList()) {
            if (run.event().getContent() instanceof Wave wave) {
                OptionalInt hit = IntStream.range(0, Waves.count(wave))
                        .filter(number -> scenery.areaOf(Flight.member(project, wave, number, time - run.start()))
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

    private Optional<DragTracker> dragPath(Point at, Scenery scenery) {
        return editor.selectedEvent()
                .map(Event::getContent)
                .flatMap(content -> Handle.routesOf(content).entrySet().stream()
                        .filter(path -> lineOf(path.getValue(), scenery).containsPoint(at))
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
        LiveDrag drag = new LiveDrag(editor.session(), label, viewer().zoom(), change, editor::preview);
        return new Trace(new Trace.Gesture() {
            private Optional<Runnable> due = Optional.empty();

            @Override
            public void reach(Point at) {
                isDragging = true;
                drag.reach(at);
            }

            @Override
            public void repeat() {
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

    private static Polyline lineOf(Route route, Scenery scenery) {
        Polyline line = new Polyline();
        line.setLineWidth(Scenery.REACH);
        route.points().forEach(point -> line.addPoint(scenery.at(point)));
        return line;
    }
}
