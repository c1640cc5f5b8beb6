package org.inlay.sprites.ui.map;

import java.util.function.Consumer;
import org.eclipse.draw2d.geometry.Point;
import org.inlay.ui.canvas.GestureTracker;

/** A gesture that acts at once on each point that it reaches. */
public record PointGesture(Consumer<Point> action) implements GestureTracker.Gesture {
    @Override
    public void pointerMoved(Point at) {
        action.accept(at);
    }

    @Override
    public void end(boolean completed) {
        // Nothing is left to do: the action has run at each point.
    }
}
