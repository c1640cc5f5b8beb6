package org.inlay.ui.canvas;

import org.eclipse.gef.EditPart;
import org.eclipse.gef.Request;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Cursor;
import org.eclipse.swt.widgets.Display;

/** Drags the selected parts onto a part whose {@link DropPolicy} accepts them. With Ctrl held they are copied. */
public final class DragAndDropTracker extends MarqueeTracker {
    private final BaseEditPart<?> source;

    /** Creates a tracker for a press on a part. */
    public DragAndDropTracker(BaseEditPart<?> source) {
        super(source);
        this.source = source;
    }

    @Override
    protected Request createTargetRequest() {
        return new DropRequest();
    }

    @Override
    protected boolean handleDragStarted() {
        if (isInState(STATE_DRAG) && source.getSelected() == EditPart.SELECTED_NONE) {
            source.viewer().select(source);
        }
        return super.handleDragStarted();
    }

    @Override
    protected void updateTargetRequest() {
        PixelViewer viewer = source.viewer();
        ((DropRequest) getTargetRequest())
                .update(
                        viewer.selected(Object.class),
                        viewer.toCanvas(getLocation()),
                        getCurrentInput().isModKeyDown(SWT.MOD1));
    }

    @Override
    protected boolean handleDragInProgress() {
        if (isInState(STATE_DRAG_IN_PROGRESS)) {
            updateTargetRequest();
            updateTargetUnderMouse();
            updateAutoexposeHelper();
            showTargetFeedback();
            setCurrentCommand(getCommand());
        }
        return true;
    }

    @Override
    protected void handleAutoexpose() {
        handleDragInProgress();
    }

    @Override
    protected boolean handleButtonUp(int button) {
        startDragIfOverdue();
        if (!isInState(STATE_DRAG_IN_PROGRESS)) {
            return super.handleButtonUp(button);
        }
        handleDragInProgress();
        setState(STATE_TERMINAL);
        eraseTargetFeedback();
        executeCurrentCommand();
        return true;
    }

    @Override
    protected Cursor calculateCursor() {
        if (!isInState(STATE_DRAG_IN_PROGRESS)) {
            return null;
        }
        return Display.getCurrent().getSystemCursor(getCurrentCommand() == null ? SWT.CURSOR_NO : SWT.CURSOR_HAND);
    }
}
