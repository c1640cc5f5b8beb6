package org.inlay.levels.ui.level;

import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/**
 * Keeps the panel beside the canvases or, in an editor that is too narrow for that, as it is beside Play, below them.
 * There the panel takes the graph's room, since the timeline also selects events.
 */
final class PanelPlacement {
    /** The least width that the canvases keep beside the panel. */
    private static final int LEAST_CANVAS_WIDTH = 400;

    private final Composite body;
    private final GridData panel;
    private final SashForm split;
    private final Control stage;
    private boolean isBelow;
    private Control maximisedBefore;

    /** @param body holds the canvases' column, and then the panel */
    PanelPlacement(Composite body, SashForm split, Control stage) {
        this.body = body;
        this.panel = (GridData) body.getChildren()[1].getLayoutData();
        this.split = split;
        this.stage = stage;
    }

    /** Moves the panel if the body's width asks for it, and returns whether it did. */
    boolean update() {
        Rectangle room = body.getClientArea();
        boolean goesBelow = room.width > 0 && room.width < panel.widthHint + LEAST_CANVAS_WIDTH;
        boolean moves = goesBelow != isBelow;
        isBelow = goesBelow;
        if (moves && isBelow) {
            maximisedBefore = split.getMaximizedControl();
            split.setMaximizedControl(maximisedBefore == null ? stage : maximisedBefore);
        } else if (moves) {
            split.setMaximizedControl(maximisedBefore);
        }
        panel.heightHint = isBelow ? room.height / 3 : 1;
        ((GridLayout) body.getLayout()).numColumns = isBelow ? 1 : 2;
        body.layout();
        return moves;
    }
}
