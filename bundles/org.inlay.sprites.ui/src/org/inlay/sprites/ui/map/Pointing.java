package org.inlay.sprites.ui.map;

import java.util.function.Consumer;
import org.eclipse.draw2d.geometry.Point;
import org.inlay.ui.canvas.Trace;

/** A gesture that acts at once on each point that it reaches. */
public record Pointing(Consumer<Point> action) implements Trace.Gesture {
    @Override
    public void reach(Point at) {
        action.accept(at);
    }

    @Override
    public void end(boolean completed) {
        // Nothing is left to do: the action has run at each point.
    }
}
