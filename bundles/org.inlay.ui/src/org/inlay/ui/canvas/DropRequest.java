package org.inlay.ui.canvas;

import java.util.List;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.gef.Request;
import org.inlay.core.Ref;

/**
 * The GEF request of a drag over a point. Holds models from the same canvas, or {@link Ref}s from the Resources view.
 */
public final class DropRequest extends Request {
    private List<?> items = List.of();
    private Point location = new Point();
    private boolean copying;

    DropRequest() {
        super(DropRequest.class);
    }

    void update(List<?> models, Point point, boolean copy) {
        items = models;
        location = point;
        copying = copy;
    }

    /** Returns the dragged items of the given class. */
    public <T> List<T> items(Class<T> kind) {
        return items.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** The pointer's position, in canvas coordinates. */
    public Point location() {
        return location;
    }

    /** Whether the items are to be copied rather than moved. A drag from the Resources view always copies. */
    public boolean isCopying() {
        return copying;
    }
}
