package org.inlay.ui.canvas;

import java.util.function.Consumer;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.tools.AbstractTool;

/** A tracker that reports a left click, with the canvas point at which the button went down. */
public final class ClickTracker extends AbstractTool implements DragTracker {
    private final Consumer<Point> action;

    /** Creates a tracker that runs the action when the button is released. */
    public ClickTracker(Consumer<Point> action) {
        this.action = action;
    }

    @Override
    protected boolean handleButtonUp(int button) {
        if (button == 1) {
            action.accept(((PixelViewer) getCurrentViewer()).toCanvas(getStartLocation()));
        }
        return true;
    }

    @Override
    protected String getCommandName() {
        return "click";
    }
}
