package org.inlay.sprites.ui.tile;

import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.Request;
import org.inlay.sprites.edits.TileEdits;
import org.inlay.sprites.model.Condition;
import org.inlay.sprites.model.CornerCase;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.canvas.DragAndDropTracker;
import org.inlay.ui.canvas.GestureTracker;
import org.inlay.ui.widgets.ThemePalette;

/** One neighbour of a card: a tile's picture, a cross for empty, a dark box for obscured, or nothing for any. */
final class NeighbourSlotEditPart extends BaseEditPart<NeighbourSlot> {
    private static final int NEIGHBOUR_ALPHA = 170;

    private final TileEditPart tile;

    NeighbourSlotEditPart(TileEditPart tile, NeighbourSlot slot) {
        super(slot);
        this.tile = tile;
    }

    @Override
    public Rectangle area() {
        return tile.layout().neighbour(tile.cardBounds(model().owner()), model().direction());
    }

    @Override
    public Object propertySubject() {
        return model().owner();
    }

    @Override
    public List<?> resourceTargets() {
        return model().demand().tile().stream().toList();
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        return tile.editor().isBrushing()
                ? new GestureTracker(tile.editor().contextGestures().brushGesture(tile))
                : new DragAndDropTracker(this);
    }

    @Override
    protected void open() {
        tile.editor().chooseLater();
    }

    @Override
    protected Optional<String> hoverText(Point at) {
        tile.editor().hover(model().owner());
        return Optional.of(model().direction() + ": "
                + (model().owner() instanceof CornerCase
                                && model().demand().tile().isEmpty()
                        ? "what lies below"
                        : model().demand()));
    }

    @Override
    protected void paint(CanvasGraphics gc) {
        Rectangle cell = getFigure().getBounds();
        ThemePalette palette = gc.palette();
        TileEdits.NeighbourDemand demand = tile.editor().contextGestures().shownDemand(model());
        if (demand.tile().isPresent()) {
            tile.paintArt(gc, tile.editor().interiorPictureOf(demand.tile().get()), cell, NEIGHBOUR_ALPHA);
        } else if (demand.condition() == Condition.ANY) {
            gc.drawOutline(cell, palette.line(), 1, 70);
        } else {
            gc.fill(
                    cell,
                    demand.condition() == Condition.EMPTY ? palette.backdrop() : palette.line(),
                    CanvasGraphics.OPAQUE);
            gc.drawOutline(cell, palette.line(), 1, CanvasGraphics.OPAQUE);
            gc.drawCaption(demand.condition() == Condition.EMPTY ? "∅" : "▦", cell, palette.ink());
        }
        if (isSelected()) {
            gc.drawSelection(cell);
        }
    }
}
