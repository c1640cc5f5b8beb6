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
import org.inlay.ui.canvas.Brush;
import org.inlay.ui.canvas.Carry;
import org.inlay.ui.canvas.Click;
import org.inlay.ui.canvas.DropPolicy;
import org.inlay.ui.canvas.Part;
import org.inlay.ui.widgets.Palette;
import org.inlay.ui.widgets.Verb;

/** One context: its own picture among the neighbours that it asks for, and its layers. */
final class CardPart extends Part<Context> {
    private final TilePart tile;

    CardPart(TilePart tile, Context context) {
        super(context);
        this.tile = tile;
    }

    @Override
    public Rectangle area() {
        return tile.cardOf(model());
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        boolean onAddSlot =
                request instanceof SelectionRequest press && addSlot().contains(viewer().toCanvas(press.getLocation()));
        return onAddSlot ? new Click(at -> tile.editor().addLayerTo(model())) : super.getDragTracker(request);
    }

    @Override
    protected List<Object> childModels() {
        return Stream.<Object>concat(
                        Direction.VALUES.stream().map(direction -> new Slot(model(), direction)),
                        tile.editor().layersOf(model()).stream())
                .toList();
    }

    @Override
    public List<?> targets() {
        return tile.editor().layersOf(model());
    }

    @Override
    protected EditPart createChild(Object model) {
        return model instanceof Slot slot ? new SlotPart(tile, slot) : new LayerPart(tile, model(), (Layer) model);
    }

    @Override
    protected Optional<String> hoverText(Point at) {
        tile.editor().hover(model());
        return Verb.when(addSlot().contains(at), "Add a layer").or(() -> tile.problemWith(model()));
    }

    @Override
    protected void createEditPolicies() {
        installEditPolicy(DropPolicy.ROLE, new DropPolicy() {
            @Override
            protected Outcome consider(Carry carry) {
                return tile.editor().contextEdits().drop(tile, model(), carry);
            }
        });
    }

    @Override
    protected void paint(Brush brush) {
        Rectangle card = area();
        Palette palette = brush.palette();

        brush.fill(card, palette.band(), Brush.OPAQUE);
        int number = tile.model().getContexts().indexOf(model());
        brush.text(
                number + (Contexts.demands(model()).isEmpty() && !tile.layout().table() ? "  default" : ""),
                tile.layout().caption(card),
                palette.faintInk());
        tile.paintArt(
                brush,
                tile.painter().layers(Contexts.layers(model(), tile.editor().showsObscured()), tile.micros()),
                tile.layout().preview(card),
                Brush.OPAQUE);
        brush.outline(addSlot(), palette.line(), 1, 110);
        brush.cross(addSlot().getCenter(), palette.faintInk());
        if (tile.problemWith(model()).isPresent()) {
            brush.fill(tile.layout().caption(card), palette.alert(), 70);
            brush.outline(card, palette.alert(), 2, Brush.OPAQUE);
        }
        if (isSelected()) {
            brush.selection(card);
        }
    }

    private Rectangle addSlot() {
        return tile.layout().layer(area(), tile.editor().layersOf(model()).size());
    }
}
