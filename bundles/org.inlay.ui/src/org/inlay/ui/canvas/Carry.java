package org.inlay.ui.canvas;

import java.util.List;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.gef.Request;
import org.inlay.core.Ref;

/** The request of a drag: models from the same canvas, or {@link Ref}s from the Resources view, over a point. */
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

    /** What is carried, as far as it is of the kind. */
    public <T> List<T> load(Class<T> kind) {
        return load.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** A point of the canvas. */
    public Point at() {
        return at;
    }

    public boolean isCopying() {
        return copying;
    }
}
