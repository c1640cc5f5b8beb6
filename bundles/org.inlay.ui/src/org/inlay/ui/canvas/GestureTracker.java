package org.inlay.ui.canvas;

import org.eclipse.draw2d.geometry.Point;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.tools.AbstractTool;

/** A tracker that reports each canvas point that the pointer passes while a mouse button is down. */
public final class GestureTracker extends AbstractTool implements DragTracker {
    /** One press, drag and release. */
    public interface Gesture {
        /** Called for the press, and for each move after it. */
        void pointerMoved(Point at);

        /** @param completed false if the user pressed Esc or left the window */
        void end(boolean completed);

        /** Called between the press and the release, if the press is the second of a double click. */
        default void doubleClicked() {}
    }

    private final Gesture gesture;
    private final int trackedButton;
    private boolean running;

    /** Tracks the left button. */
    public GestureTracker(Gesture gesture) {
        this(gesture, 1);
    }

    /**
     * Tracks any button.
     *
     * @param button 1 for the left button, 3 for the right
     */
    public GestureTracker(Gesture gesture, int button) {
        this.gesture = gesture;
        this.trackedButton = button;
    }

    @Override
    protected boolean handleButtonDown(int button) {
        running = button == trackedButton;
        return handleDrag();
    }

    @Override
    protected boolean handleDrag() {
        if (running) {
            gesture.pointerMoved(((PixelViewer) getCurrentViewer()).toCanvas(getLocation()));
        }
        return true;
    }

    @Override
    protected boolean handleDoubleClick(int button) {
        if (running) {
            gesture.doubleClicked();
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
