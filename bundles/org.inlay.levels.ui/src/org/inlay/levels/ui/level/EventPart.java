package org.inlay.levels.ui.level;

import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.ConnectionEditPart;
import org.eclipse.gef.EditPolicy;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.editpolicies.DirectEditPolicy;
import org.eclipse.gef.requests.DirectEditRequest;
import org.eclipse.gef.tools.DirectEditManager;
import org.eclipse.jface.viewers.TextCellEditor;
import org.inlay.core.Kinds;
import org.inlay.core.Ref;
import org.inlay.core.problems.Problem;
import org.inlay.graphics.Pixels;
import org.inlay.levels.EventGraph;
import org.inlay.levels.Events;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.EventContent;
import org.inlay.levels.model.Wave;
import org.inlay.levels.play.Behaviours;
import org.inlay.levels.values.Spot;
import org.inlay.ui.Refusals;
import org.inlay.ui.canvas.Brush;
import org.inlay.ui.canvas.LinkedPart;
import org.inlay.ui.editor.Labels;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Palette;
import org.inlay.ui.widgets.Thumbnails;

/** An event in the graph: a card with its picture, name and content, and a dot from which a link is drawn. */
final class EventPart extends LinkedPart<Event> {
    static final int WIDTH = 168;
    private static final int HEIGHT = 46;
    private static final int PADDING = 5;
    private static final int PORT = 16;
    private static final int GRID = 4;

    private final LevelEditor editor;

    EventPart(LevelEditor editor, Event event) {
        super(event);
        this.editor = editor;
    }

    static Rectangle areaAt(Spot place) {
        return new Rectangle(Math.max(0, place.x()), Math.max(0, place.y()), WIDTH, HEIGHT);
    }

    @Override
    public Rectangle area() {
        return areaAt(editor.survey().placeOf(model()));
    }

    @Override
    public List<?> targets() {
        return List.of(model().getContent());
    }

    @Override
    protected List<EventGraph.Link> outgoing() {
        return editor.survey().graph().from(model());
    }

    @Override
    protected List<EventGraph.Link> incoming() {
        return editor.survey().graph().to(model());
    }

    @Override
    protected ConnectionEditPart createConnection(Object link) {
        return new LinkPart((EventGraph.Link) link);
    }

    @Override
    protected Command move(Point delta) {
        Point to = area().getLocation().translate(delta);
        return editor.session()
                .command(
                        "Move",
                        () -> model().setAt(
                                        new Spot(Math.max(0, to.x) / GRID * GRID, Math.max(0, to.y) / GRID * GRID)));
    }

    @Override
    protected boolean isPort(Point at) {
        return at.x >= area().right() - PORT;
    }

    @Override
    protected void createEditPolicies() {
        super.createEditPolicies();
        installEditPolicy(EditPolicy.GRAPHICAL_NODE_ROLE, new LinkPolicy(editor.session()));
        installEditPolicy(EditPolicy.DIRECT_EDIT_ROLE, new DirectEditPolicy() {
            @Override
            protected Command getDirectEditCommand(DirectEditRequest request) {
                String name = ((String) request.getCellEditor().getValue()).strip();
                Optional<String> objection = Events.whyNotName(model(), name);
                objection.map(Refusals::sentence).ifPresent(viewer()::explain);
                return objection.isPresent()
                        ? null
                        : editor.session().command("Rename Event", () -> Events.rename(model(), name));
            }

            @Override
            protected void showCurrentEditValue(DirectEditRequest request) {
                // The cell editor covers the name, so no feedback is needed.
            }
        });
    }

    /** Starts renaming the event in place. */
    @Override
    protected void open() {
        new DirectEditManager(this, TextCellEditor.class, field -> {
            Rectangle line = line(0).expand(2, 3)
                    .translate(viewer().sight().getLocation().negate());
            field.getControl().setBounds(line.x, line.y, line.width, line.height);
        }) {
            @Override
            protected void initCellEditor() {
                getCellEditor().setValue(model().getName());
            }
        }.show();
    }

    @Override
    protected Optional<String> hoverText(Point at) {
        return isPort(at)
                ? Optional.of("Drag to the event that follows")
                : problems().stream().findFirst().map(problem -> Refusals.sentence(problem.message()));
    }

    @Override
    protected void paint(Brush brush) {
        Rectangle card = area();
        Palette palette = brush.palette();
        brush.fill(card, palette.band(), Brush.OPAQUE);
        picture()
                .ifPresent(pixels -> brush.thumbnail(
                        pixels, new Rectangle(card.x, card.y, HEIGHT, HEIGHT).shrink(PADDING, PADDING)));
        brush.label(model().getName(), line(0), palette.ink());
        brush.label(summary(), line(1), palette.faintInk());
        brush.graphics().setBackgroundColor(palette.accent());
        brush.graphics().fillOval(card.right() - PORT + 3, card.getCenter().y - 4, 9, 9);
        brush.outline(
                card,
                problems().isEmpty() ? palette.line() : palette.alert(),
                problems().isEmpty() ? 1 : 2,
                Brush.OPAQUE);
        if (editor.survey().graph().starts().contains(model())) {
            brush.graphics()
                    .drawImage(Icons.image(Icons.of(EventPart.class, "start")), card.right() - PORT - 1, card.y + 1);
        }
        if (isSelected()) {
            brush.selection(card);
        }
    }

    private Rectangle line(int number) {
        Rectangle card = area();
        int left = card.x + (picture().isPresent() ? HEIGHT : 2 * PADDING);
        int height = HEIGHT / 2 - PADDING;
        return new Rectangle(left, card.y + PADDING + number * height, card.right() - PORT - left, height);
    }

    private Optional<Pixels> picture() {
        return model().getContent().eCrossReferences().stream()
                .findFirst()
                .flatMap(resource -> Thumbnails.of(editor.session().project(), Ref.to(resource), 0));
    }

    private String summary() {
        EventContent content = model().getContent();
        String kind = Labels.ofName(Kinds.nameOf(content));
        if (content instanceof Wave wave) {
            return wave.getCount() + " in a " + wave.getFormation().getLiteral();
        }
        long micros = Behaviours.stated(content);
        return micros > 0 ? kind + ", " + Timeline.seconds(micros) : kind;
    }

    private List<Problem> problems() {
        return editor.survey().findings().within(model());
    }
}
