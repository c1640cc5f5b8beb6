package org.inlay.ui.canvas;

import java.util.List;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.gef.Request;
import org.inlay.core.Ref;

/**
 * The GEF request of a drag over a point. Holds models from the same canvas, or {@link Ref}s from the Resources view.
 */
public final class Carry extends Request {
    private List<?> load = List.of();
    private Point at = new Point();
    private boolean copying;

    Carry() {
        super(Carry.class);
    }

    void update(List<?> models, Point point, boolean copy) {
        load = models;
        at = point;
        copying = copy;
    }

    /** Returns the dragged items of the given class. */
    public <T> List<T> load(Class<T> kind) {
        return load.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** The pointer's position, in canvas coordinates. */
    public Point at() {
        return at;
    }

    public boolean isCopying() {
        return copying;
    }
}
