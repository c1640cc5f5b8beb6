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
import org.inlay.levels.EventEdits;
import org.inlay.levels.EventGraph;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.EventContent;
import org.inlay.levels.model.Wave;
import org.inlay.levels.play.Behaviours;
import org.inlay.levels.values.Spot;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.canvas.ConnectableEditPart;
import org.inlay.ui.editor.ModelLabels;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.ResourceThumbnails;
import org.inlay.ui.widgets.ThemePalette;

/** An event in the graph: a card with its picture, name and content, and a dot from which a link is drawn. */
final class EventEditPart extends ConnectableEditPart<Event> {
    static final int WIDTH = 168;
    private static final int HEIGHT = 46;
    private static final int PADDING = 5;
    private static final int PORT = 16;
    private static final int GRID = 4;

    private final LevelEditor editor;

    EventEditPart(LevelEditor editor, Event event) {
        super(event);
        this.editor = editor;
    }

    static Rectangle areaAt(Spot place) {
        return new Rectangle(Math.max(0, place.x()), Math.max(0, place.y()), WIDTH, HEIGHT);
    }

    @Override
    public Rectangle area() {
        return areaAt(editor.analysis().placeOf(model()));
    }

    @Override
    public List<?> resourceTargets() {
        return List.of(model().getContent());
    }

    @Override
    protected List<EventGraph.Link> outgoing() {
        return editor.analysis().graph().linksFrom(model());
    }

    @Override
    protected List<EventGraph.Link> incoming() {
        return editor.analysis().graph().linksTo(model());
    }

    @Override
    protected ConnectionEditPart createConnection(Object link) {
        return new EventLinkEditPart((EventGraph.Link) link);
    }

    @Override
    protected Command createMoveCommand(Point delta) {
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
        installEditPolicy(EditPolicy.GRAPHICAL_NODE_ROLE, new EventLinkPolicy(editor.session()));
        installEditPolicy(EditPolicy.DIRECT_EDIT_ROLE, new DirectEditPolicy() {
            @Override
            protected Command getDirectEditCommand(DirectEditRequest request) {
                String name = ((String) request.getCellEditor().getValue()).strip();
                Optional<String> objection = EventEdits.whyInvalidName(model(), name);
                objection.map(RefusalDialogs::asSentence).ifPresent(viewer()::explain);
                return objection.isPresent()
                        ? null
                        : editor.session().command("Rename Event", () -> EventEdits.rename(model(), name));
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
            Rectangle line = textLineBounds(0)
                    .expand(2, 3)
                    .translate(viewer().visibleArea().getLocation().negate());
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
                : problems().stream().findFirst().map(problem -> RefusalDialogs.asSentence(problem.message()));
    }

    @Override
    protected void paint(CanvasGraphics gc) {
        Rectangle card = area();
        ThemePalette palette = gc.palette();
        gc.fill(card, palette.band(), CanvasGraphics.OPAQUE);
        thumbnail()
                .ifPresent(pixels -> gc.drawThumbnail(
                        pixels, new Rectangle(card.x, card.y, HEIGHT, HEIGHT).shrink(PADDING, PADDING)));
        gc.drawLabel(model().getName(), textLineBounds(0), palette.ink());
        gc.drawLabel(summary(), textLineBounds(1), palette.faintInk());
        gc.graphics().setBackgroundColor(palette.accent());
        gc.graphics().fillOval(card.right() - PORT + 3, card.getCenter().y - 4, 9, 9);
        gc.drawOutline(
                card,
                problems().isEmpty() ? palette.line() : palette.alert(),
                problems().isEmpty() ? 1 : 2,
                CanvasGraphics.OPAQUE);
        if (editor.analysis().graph().starts().contains(model())) {
            gc.graphics()
                    .drawImage(
                            Icons.image(Icons.of(EventEditPart.class, "start")), card.right() - PORT - 1, card.y + 1);
        }
        if (isSelected()) {
            gc.drawSelection(card);
        }
    }

    private Rectangle textLineBounds(int number) {
        Rectangle card = area();
        int left = card.x + (thumbnail().isPresent() ? HEIGHT : 2 * PADDING);
        int height = HEIGHT / 2 - PADDING;
        return new Rectangle(left, card.y + PADDING + number * height, card.right() - PORT - left, height);
    }

    private Optional<Pixels> thumbnail() {
        return model().getContent().eCrossReferences().stream()
                .filter(Ref::isResource)
                .findFirst()
                .flatMap(resource -> ResourceThumbnails.of(editor.session().project(), Ref.to(resource), 0));
    }

    private String summary() {
        EventContent content = model().getContent();
        String kind = ModelLabels.ofName(Kinds.nameOf(content));
        if (content instanceof Wave wave) {
            return wave.getCount() + " in a " + wave.getFormation().getLiteral();
        }
        long micros = Behaviours.stated(content);
        return micros > 0 ? kind + ", " + LevelTimeline.formatSeconds(micros) : kind;
    }

    private List<Problem> problems() {
        return editor.analysis().findings().within(model());
    }
}
