package org.inlay.levels.ui.level;

import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Kinds;
import org.inlay.core.Ref;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Pixels;
import org.inlay.levels.EventEdits;
import org.inlay.levels.EventGraph;
import org.inlay.levels.EventGraphLayout;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.EventContent;
import org.inlay.levels.model.Level;
import org.inlay.levels.model.Wave;
import org.inlay.levels.play.Behaviours;
import org.inlay.levels.values.Spot;
import org.inlay.ui.editor.ModelLabels;
import org.inlay.ui.graph.Graph;
import org.inlay.ui.widgets.ResourceThumbnails;

/** A level's events as the nodes of a graph. A link that loops is dashed. */
final class LevelGraph implements Graph<Event> {
    private static final String NEXT = "Next";
    private static final int WIDTH = 168;
    private static final int HEIGHT = 46;

    private final LevelEditor editor;

    LevelGraph(LevelEditor editor) {
        this.editor = editor;
    }

    @Override
    public List<Event> nodes() {
        return level().getEvents();
    }

    @Override
    public List<Link<Event>> links() {
        return nodes().stream()
                .flatMap(event -> editor.analysis().graph().linksFrom(event).stream())
                .map(link -> new Link<>(link.from(), NEXT, link.to(), Optional.empty()))
                .toList();
    }

    @Override
    public Metrics metrics() {
        return new Metrics(
                new Dimension(WIDTH, HEIGHT),
                new Dimension(EventGraphLayout.COLUMN_WIDTH - WIDTH, EventGraphLayout.ROW_HEIGHT - HEIGHT),
                EventGraphLayout.MARGIN);
    }

    @Override
    public String name(Event event) {
        return event.getName();
    }

    @Override
    public String detail(Event event) {
        EventContent content = event.getContent();
        String kind = ModelLabels.ofName(Kinds.nameOf(content));
        if (content instanceof Wave wave) {
            return wave.getCount() + " in a " + wave.getFormation().getLiteral();
        }
        long micros = Behaviours.stated(content);
        return micros > 0 ? kind + ", " + LevelTimeline.formatSeconds(micros) : kind;
    }

    @Override
    public Optional<Pixels> picture(Event event, long micros) {
        return event.getContent().eCrossReferences().stream()
                .filter(Ref::isResource)
                .findFirst()
                .flatMap(resource -> ResourceThumbnails.of(editor.session().project(), Ref.to(resource), 0));
    }

    @Override
    public boolean isAnimated(Event event) {
        return false;
    }

    @Override
    public List<String> ports(Event event) {
        return List.of(NEXT);
    }

    @Override
    public boolean isDashed(Link<Event> link) {
        return editor.analysis()
                .graph()
                .linksFrom(link.from())
                .contains(new EventGraph.Link(link.from(), link.to(), true));
    }

    @Override
    public List<String> problems(EObject event) {
        return editor.analysis().findings().within(event).stream()
                .map(Problem::message)
                .toList();
    }

    @Override
    public boolean hasPositions() {
        return true;
    }

    @Override
    public Optional<Point> position(Event event) {
        return Optional.ofNullable(event.getAt()).map(at -> new Point(at.x(), at.y()));
    }

    @Override
    public Runnable moving(Event event, Point to) {
        return () -> event.setAt(new Spot(to.x, to.y));
    }

    @Override
    public boolean hasStart() {
        return true;
    }

    @Override
    public boolean isStart(Event event) {
        return editor.analysis().graph().starts().contains(event);
    }

    @Override
    public Runnable starting(List<Event> events, boolean start) {
        return () -> events.forEach(event -> EventEdits.setStart(level(), event, start));
    }

    @Override
    public Runnable renaming(Event event, String name) {
        Refusal.throwIfPresent(EventEdits.whyInvalidName(event, name));
        return () -> event.setName(name);
    }

    @Override
    public Runnable linking(Event from, String port, Event to) {
        if (EventEdits.isConnected(from, to)) {
            throw Refusal.of("they are linked already");
        }
        return () -> EventEdits.connect(from, to);
    }

    @Override
    public Runnable relinking(Link<Event> link, Event from, Event to) {
        Runnable connect = linking(from, NEXT, to);
        return () -> {
            EventEdits.disconnect(link.from(), link.to());
            connect.run();
        };
    }

    @Override
    public Runnable deleting(List<Event> events, List<Link<Event>> links) {
        return () -> {
            links.forEach(link -> EventEdits.disconnect(link.from(), link.to()));
            EventEdits.removeClosingGaps(level(), events);
        };
    }

    private Level level() {
        return editor.analysis().level();
    }
}
