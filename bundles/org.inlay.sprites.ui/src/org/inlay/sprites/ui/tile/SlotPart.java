package org.inlay.sprites.ui.tile;

import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.Request;
import org.inlay.sprites.edits.TileEdits;
import org.inlay.sprites.model.Condition;
import org.inlay.ui.canvas.Brush;
import org.inlay.ui.canvas.CarryTracker;
import org.inlay.ui.canvas.Part;
import org.inlay.ui.canvas.Trace;
import org.inlay.ui.widgets.Palette;

/** One neighbour of a card: a tile's picture, a cross for empty, a dark box for obscured, or nothing for any. */
final class SlotPart extends Part<Slot> {
    private static final int NEIGHBOUR_ALPHA = 170;

    private final TilePart tile;

    SlotPart(TilePart tile, Slot slot) {
        super(slot);
        this.tile = tile;
    }

    @Override
    public Rectangle area() {
        return tile.layout().neighbour(tile.cardOf(model().context()), model().direction());
    }

    @Override
    public Object subject() {
        return model().context();
    }

    @Override
    public List<?> targets() {
        return model().demand().tile().stream().toList();
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        return tile.editor().isBrushing()
                ? new Trace(tile.editor().contextEdits().brush(tile))
                : new CarryTracker(this);
    }

    @Override
    protected void open() {
        tile.editor().choose();
    }

    @Override
    protected Optional<String> hoverText(Point at) {
        tile.editor().hover(model().context());
        return Optional.of(model().direction() + ": " + model().demand());
    }

    @Override
    protected void paint(Brush brush) {
        Rectangle cell = getFigure().getBounds();
        Palette palette = brush.palette();
        TileEdits.Demand demand = tile.editor().contextEdits().shown(model());
        if (demand.tile().isPresent()) {
            tile.paintArt(brush, tile.editor().interiorOf(demand.tile().get()), cell, NEIGHBOUR_ALPHA);
        } else if (demand.condition() == Condition.ANY) {
            brush.outline(cell, palette.line(), 1, 70);
        } else {
            brush.fill(cell, demand.condition() == Condition.EMPTY ? palette.backdrop() : palette.line(), Brush.OPAQUE);
            brush.outline(cell, palette.line(), 1, Brush.OPAQUE);
            brush.caption(demand.condition() == Condition.EMPTY ? "∅" : "▦", cell, palette.ink());
        }
        if (isSelected()) {
            brush.selection(cell);
        }
    }
}
