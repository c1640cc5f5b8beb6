package org.inlay.ui.canvas;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.eclipse.draw2d.IFigure;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.tools.SelectEditPartTracker;
import org.eclipse.swt.SWT;

/**
 * Selects with the mouse. A click selects a part, Ctrl+click toggles it, and Shift+click selects the range from the
 * first selected part. A drag selects the innermost parts that its rectangle touches. It may start on a part, since art
 * leaves no empty space to start from.
 */
public class MarqueeTracker extends SelectEditPartTracker {
    private final BaseEditPart<?> source;
    private Point start;
    private IFigure band;

    /** Creates a tracker for a press on a part. */
    public MarqueeTracker(BaseEditPart<?> source) {
        super(source);
        this.source = source;
    }

    /** Returns the models from one to another, inclusive. By default they are the clicked part's siblings. */
    protected List<?> modelsInRange(Object from, Object to) {
        List<?> siblings = source.getParent() instanceof BaseEditPart<?> parent ? parent.childModels() : List.of();
        return between(siblings, from, to);
    }

    /**
     * Returns the items between two, inclusive, starting at {@code from}; only {@code to} if {@code from} is absent.
     */
    public static <T> List<T> between(List<T> items, Object from, Object to) {
        int last = items.indexOf(to);
        int first = items.contains(from) ? items.indexOf(from) : last;
        return last < 0
                ? List.of()
                : IntStream.rangeClosed(0, Math.abs(last - first))
                        .mapToObj(step -> items.get(first + step * Integer.signum(last - first)))
                        .toList();
    }

    @Override
    protected boolean handleButtonDown(int button) {
        start = source.viewer().toCanvas(getLocation());
        if (button == 3 && source.getSelected() == EditPart.SELECTED_NONE) {
            performSelection();
        }
        setState(button == 1 ? STATE_DRAG : STATE_INVALID);
        return true;
    }

    @Override
    protected void performSelection() {
        PixelViewer viewer = source.viewer();
        List<Object> selected = viewer.selected(Object.class);
        if (source == viewer.getContents()) {
            viewer.deselectAll();
        } else if (getCurrentInput().isShiftKeyDown() && !selected.isEmpty()) {
            viewer.selectModels(modelsInRange(selected.get(0), source.model()));
        } else {
            super.performSelection();
        }
    }

    @Override
    protected boolean handleDragInProgress() {
        if (isInState(STATE_DRAG_IN_PROGRESS)) {
            if (band == null) {
                band = FeedbackHighlight.add(source.viewer());
            }
            band.setBounds(rectangle());
        }
        return true;
    }

    @Override
    protected boolean handleButtonUp(int button) {
        startDragIfOverdue();
        if (!stateTransition(STATE_DRAG_IN_PROGRESS, STATE_TERMINAL)) {
            return super.handleButtonUp(button);
        }
        PixelViewer viewer = source.viewer();
        boolean adding = getCurrentInput().isShiftKeyDown() || getCurrentInput().isModKeyDown(SWT.MOD1);
        Set<Object> models = new LinkedHashSet<>(adding ? viewer.selected(Object.class) : List.of());
        ((BaseEditPart<?>) viewer.getContents()).collectTouched(rectangle(), models);
        viewer.selectModels(List.copyOf(models));
        return true;
    }

    @Override
    public void deactivate() {
        FeedbackHighlight.remove(band);
        band = null;
        super.deactivate();
    }

    /** Starts the drag if it is overdue: a quick flick can end before the window system reports any movement. */
    final void startDragIfOverdue() {
        if (isInState(STATE_DRAG) && movedPastThreshold()) {
            handleDragStarted();
        }
    }

    private Rectangle rectangle() {
        return new Rectangle(start, source.viewer().toCanvas(getLocation()));
    }
}
