package org.inlay.sprites.ui.tile;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.Request;
import org.eclipse.gef.requests.SelectionRequest;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.TerrainCase;
import org.inlay.sprites.model.Variant;
import org.inlay.sprites.values.Reals;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.canvas.ClickTracker;
import org.inlay.ui.canvas.DropPolicy;
import org.inlay.ui.canvas.DropRequest;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.ThemePalette;

/** One case or variant: its own picture among the neighbours or corners that it asks for, and its layers. */
final class CardEditPart extends BaseEditPart<EObject> {
    private final TileEditPart tile;

    CardEditPart(TileEditPart tile, EObject card) {
        super(card);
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
        return Stream.<Object>concat(TileCards.slotsOf(model()).stream(), tile.editor().layersOf(model()).stream())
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
                .or(() -> tile.problemWith(model()))
                .or(() -> EditorAction.reasonIf(
                        hasVariants(),
                        "Weight " + Reals.format(TileCards.weightOf(model())) + ". Double-click to change it."));
    }

    @Override
    protected void open() {
        if (hasVariants()) {
            tile.editor().changeWeightLater();
        }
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

        gc.fill(card, palette.band(), model() instanceof Variant ? CanvasGraphics.OPAQUE / 2 : CanvasGraphics.OPAQUE);
        gc.drawText(caption(), tile.layout().caption(card), palette.faintInk());
        List<Layer> layers = tile.editor().layersOf(model());
        tile.paintArt(
                gc,
                tile.painter().layers(layers.isEmpty() ? TileCards.layersOf(model()) : layers, tile.micros()),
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

    private String caption() {
        TerrainCase owner = TileCards.caseOf(model());
        String number = Integer.toString((owner instanceof Context
                        ? tile.model().getContexts()
                        : tile.model().getCorners())
                .indexOf(owner));
        String share = TileCards.shareOf(model()) + "%";
        if (tile.layout().table()) {
            return model() == owner ? number : share;
        }
        String kind = model() != owner
                ? "  variant"
                : owner instanceof Context context && Contexts.demands(context).isEmpty() ? "  default" : "";
        return number + kind + (hasVariants() ? "  " + share : "");
    }

    private boolean hasVariants() {
        return !TileCards.caseOf(model()).getVariants().isEmpty();
    }
}
