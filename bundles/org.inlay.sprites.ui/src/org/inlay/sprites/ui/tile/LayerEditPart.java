package org.inlay.sprites.ui.tile;

import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.Request;
import org.inlay.core.Ref;
import org.inlay.sprites.model.Layer;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.canvas.DragAndDropTracker;

/** One layer of a card. */
final class LayerEditPart extends BaseEditPart<Layer> {
    private final TileEditPart tile;
    private final EObject card;

    LayerEditPart(TileEditPart tile, EObject card, Layer layer) {
        super(layer);
        this.tile = tile;
        this.card = card;
    }

    @Override
    public Rectangle area() {
        return tile.layout()
                .layer(tile.cardBounds(card), tile.editor().layersOf(card).indexOf(model()));
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        return new DragAndDropTracker(this);
    }

    @Override
    protected void open() {
        tile.editor().chooseLater();
    }

    @Override
    protected Optional<String> hoverText(Point at) {
        tile.editor().hover(card);
        return Optional.of(
                Ref.to(model().getAnimation()) + (model().getAnimation().eIsProxy() ? " does not exist" : ""));
    }

    @Override
    protected void paint(CanvasGraphics gc) {
        Rectangle cell = getFigure().getBounds();
        tile.paintArt(gc, tile.painter().layers(List.of(model()), 0), cell, CanvasGraphics.OPAQUE);
        if (isSelected()) {
            gc.drawSelection(cell);
        }
    }
}
