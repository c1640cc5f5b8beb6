package org.inlay.levels.ui.level;

import java.util.List;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.EditPart;
import org.inlay.levels.GraphLayout;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.Level;
import org.inlay.ui.canvas.Brush;
import org.inlay.ui.canvas.Part;

/** The contents edit part of a level's event graph. */
final class GraphPart extends Part<Level> {
    private final LevelEditor editor;

    GraphPart(LevelEditor editor) {
        super(editor.survey().level());
        this.editor = editor;
    }

    @Override
    public Rectangle area() {
        Rectangle all = new Rectangle();
        model().getEvents()
                .forEach(event -> all.union(EventPart.areaAt(editor.survey().placeOf(event))));
        return new Rectangle(0, 0, all.right() + 3 * GraphLayout.MARGIN, all.bottom() + 2 * GraphLayout.MARGIN);
    }

    @Override
    protected List<Event> childModels() {
        return model().getEvents();
    }

    @Override
    protected EditPart createChild(Object event) {
        return new EventPart(editor, (Event) event);
    }

    @Override
    protected void paint(Brush brush) {
        brush.fill(
                brush.clip().intersect(getFigure().getBounds()), brush.palette().backdrop(), Brush.OPAQUE);
    }
}
