package org.inlay.sprites.ui.tile;

import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.Request;
import org.inlay.core.Ref;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Layer;
import org.inlay.ui.canvas.Brush;
import org.inlay.ui.canvas.CarryTracker;
import org.inlay.ui.canvas.Part;

/** One layer of a card. */
final class LayerPart extends Part<Layer> {
    private final TilePart tile;
    private final Context context;

    LayerPart(TilePart tile, Context context, Layer layer) {
        super(layer);
        this.tile = tile;
        this.context = context;
    }

    @Override
    public Rectangle area() {
        return tile.layout()
                .layer(tile.cardOf(context), tile.editor().layersOf(context).indexOf(model()));
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        return new CarryTracker(this);
    }

    @Override
    protected void open() {
        tile.editor().choose();
    }

    @Override
    protected Optional<String> hoverText(Point at) {
        tile.editor().hover(context);
        return Optional.of(
                Ref.to(model().getAnimation()) + (model().getAnimation().eIsProxy() ? " does not exist" : ""));
    }

    @Override
    protected void paint(Brush brush) {
        Rectangle cell = getFigure().getBounds();
        tile.paintArt(brush, tile.painter().layers(List.of(model()), 0), cell, Brush.OPAQUE);
        if (isSelected()) {
            brush.selection(cell);
        }
    }
}
