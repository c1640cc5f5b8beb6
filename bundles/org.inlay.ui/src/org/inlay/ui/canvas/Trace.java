package org.inlay.ui.canvas;

import org.eclipse.draw2d.geometry.Point;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.tools.AbstractTool;

/** A tracker that reports each canvas point that the pointer passes while the left button is down. */
public final class Trace extends AbstractTool implements DragTracker {
    /** One press, drag and release. */
    public interface Gesture {
        /** Called for the press, and for each move after it. */
        void reach(Point at);

        /** @param completed false if the user pressed Esc or left the window */
        void end(boolean completed);

        /** Called between the press and the release, if the press is the second of a double click. */
        default void repeat() {}
    }

    private final Gesture gesture;
    private boolean running;

    public Trace(Gesture gesture) {
        this.gesture = gesture;
    }

    @Override
    protected boolean handleButtonDown(int button) {
        running = button == 1;
        return handleDrag();
    }

    @Override
    protected boolean handleDrag() {
        if (running) {
            gesture.reach(((PixelViewer) getCurrentViewer()).toCanvas(getLocation()));
        }
        return true;
    }

    @Override
    protected boolean handleDoubleClick(int button) {
        if (running) {
            gesture.repeat();
        }
        return true;
    }

    @Override
    protected boolean handleButtonUp(int button) {
        handleDrag();
        end(true);
        return true;
    }

    @Override
    public void deactivate() {
        end(false);
        super.deactivate();
    }

    @Override
    protected String getCommandName() {
        return "trace";
    }

    private void end(boolean completed) {
        if (running) {
            running = false;
            gesture.end(completed);
        }
    }
}
