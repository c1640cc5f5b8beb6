package org.inlay.ui.canvas;

import org.eclipse.gef.tools.PanningSelectionTool;
import org.eclipse.swt.SWT;
import org.eclipse.swt.events.KeyEvent;

/** The tool of every canvas. GEF keeps Esc for itself; here it reaches the canvas's keys unless it ends a drag. */
final class CanvasTool extends PanningSelectionTool {
    @Override
    protected boolean handleKeyDown(KeyEvent event) {
        if (event.keyCode == SWT.ESC && getDragTracker() == null) {
            getCurrentViewer().getKeyHandler().keyPressed(event);
        }
        return super.handleKeyDown(event);
    }
}
