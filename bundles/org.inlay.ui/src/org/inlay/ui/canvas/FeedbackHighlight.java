package org.inlay.ui.canvas;

import org.eclipse.draw2d.Figure;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.IFigure;
import org.eclipse.gef.LayerConstants;
import org.eclipse.gef.editparts.LayerManager;

/** The highlight that tools and policies lay over the canvas while the mouse is down. */
final class FeedbackHighlight {
    private FeedbackHighlight() {}

    static IFigure add(PixelViewer viewer) {
        IFigure mark = new Figure() {
            @Override
            protected void paintFigure(Graphics graphics) {
                new CanvasGraphics(graphics, viewer.palette(), viewer.zoom()).drawSelection(getBounds());
            }

            @Override
            public boolean containsPoint(int x, int y) {
                return false;
            }
        };
        ((LayerManager) viewer.getRootEditPart())
                .getLayer(LayerConstants.FEEDBACK_LAYER)
                .add(mark);
        return mark;
    }

    static void remove(IFigure mark) {
        if (mark != null) {
            mark.getParent().remove(mark);
        }
    }
}
