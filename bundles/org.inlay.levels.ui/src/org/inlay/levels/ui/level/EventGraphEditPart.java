package org.inlay.levels.ui.level;

import java.util.List;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.EditPart;
import org.inlay.levels.EventGraphLayout;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.Level;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.CanvasGraphics;

/** The contents edit part of a level's event graph. */
final class EventGraphEditPart extends BaseEditPart<Level> {
    private final LevelEditor editor;

    EventGraphEditPart(LevelEditor editor) {
        super(editor.analysis().level());
        this.editor = editor;
    }

    @Override
    public Rectangle area() {
        Rectangle all = new Rectangle();
        model().getEvents()
                .forEach(event ->
                        all.union(EventEditPart.areaAt(editor.analysis().placeOf(event))));
        return new Rectangle(
                0, 0, all.right() + 3 * EventGraphLayout.MARGIN, all.bottom() + 2 * EventGraphLayout.MARGIN);
    }

    @Override
    protected List<Event> childModels() {
        return model().getEvents();
    }

    @Override
    protected EditPart createChild(Object event) {
        return new EventEditPart(editor, (Event) event);
    }

    @Override
    protected void paint(CanvasGraphics gc) {
        gc.fill(gc.clip().intersect(getFigure().getBounds()), gc.palette().backdrop(), CanvasGraphics.OPAQUE);
    }
}
