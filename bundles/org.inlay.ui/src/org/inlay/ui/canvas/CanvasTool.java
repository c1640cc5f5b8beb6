package org.inlay.ui.canvas;

import org.eclipse.gef.tools.PanningSelectionTool;
import org.eclipse.swt.SWT;
import org.eclipse.swt.events.KeyEvent;

/** The tool of every canvas. An Esc that ends a drag does not also run the command that is bound to it. */
final class CanvasTool extends PanningSelectionTool {
    @Override
    protected boolean handleKeyDown(KeyEvent event) {
        if (event.keyCode == SWT.ESC && getDragTracker() != null) {
            event.doit = false;
        }
        return super.handleKeyDown(event);
    }

    boolean isHeld(int modifier) {
        return getCurrentInput().isModKeyDown(modifier);
    }
}
