package org.inlay.sprites.ui.tile;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.Request;
import org.eclipse.gef.requests.SelectionRequest;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Layer;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.canvas.ClickTracker;
import org.inlay.ui.canvas.DropPolicy;
import org.inlay.ui.canvas.DropRequest;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.ThemePalette;

/** One context: its own picture among the neighbours that it asks for, and its layers. */
final class CardEditPart extends BaseEditPart<Context> {
    private final TileEditPart tile;

    CardEditPart(TileEditPart tile, Context context) {
        super(context);
        this.tile = tile;
    }

    @Override
    public Rectangle area() {
        return tile.cardBounds(model());
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        boolean onAddSlot = request instanceof SelectionRequest press
                && addSlotBounds().contains(viewer().toCanvas(press.getLocation()));
        return onAddSlot ? new ClickTracker(at -> tile.editor().addLayerTo(model())) : super.getDragTracker(request);
    }

    @Override
    protected List<Object> childModels() {
        return Stream.<Object>concat(
                        Direction.VALUES.stream().map(direction -> new NeighbourSlot(model(), direction)),
                        tile.editor().layersOf(model()).stream())
                .toList();
    }

    @Override
    public List<?> resourceTargets() {
        return tile.editor().layersOf(model());
    }

    @Override
    protected EditPart createChild(Object model) {
        return model instanceof NeighbourSlot slot
                ? new NeighbourSlotEditPart(tile, slot)
                : new LayerEditPart(tile, model(), (Layer) model);
    }

    @Override
    protected Optional<String> hoverText(Point at) {
        tile.editor().hover(model());
        return EditorAction.reasonIf(addSlotBounds().contains(at), "Add a layer")
                .or(() -> tile.problemWith(model()));
    }

    @Override
    protected void createEditPolicies() {
        installEditPolicy(DropPolicy.ROLE, new DropPolicy() {
            @Override
            protected Outcome evaluateDrop(DropRequest drop) {
                return tile.editor().contextGestures().drop(tile, model(), drop);
            }
        });
    }

    @Override
    protected void paint(CanvasGraphics gc) {
        Rectangle card = area();
        ThemePalette palette = gc.palette();

        gc.fill(card, palette.band(), CanvasGraphics.OPAQUE);
        int number = tile.model().getContexts().indexOf(model());
        gc.drawText(
                number + (Contexts.demands(model()).isEmpty() && !tile.layout().table() ? "  default" : ""),
                tile.layout().caption(card),
                palette.faintInk());
        tile.paintArt(
                gc,
                tile.painter().layers(Contexts.layers(model(), tile.editor().showsObscured()), tile.micros()),
                tile.layout().preview(card),
                CanvasGraphics.OPAQUE);
        gc.drawOutline(addSlotBounds(), palette.line(), 1, 110);
        gc.drawCross(addSlotBounds().getCenter(), palette.faintInk());
        if (tile.problemWith(model()).isPresent()) {
            gc.fill(tile.layout().caption(card), palette.alert(), 70);
            gc.drawOutline(card, palette.alert(), 2, CanvasGraphics.OPAQUE);
        }
        if (isSelected()) {
            gc.drawSelection(card);
        }
    }

    private Rectangle addSlotBounds() {
        return tile.layout().layer(area(), tile.editor().layersOf(model()).size());
    }
}
