package org.inlay.levels.ui.level;

import java.util.stream.Stream;
import org.eclipse.draw2d.LightweightSystem;
import org.eclipse.draw2d.MarginBorder;
import org.eclipse.draw2d.Viewport;
import org.eclipse.draw2d.parts.ScrollableThumbnail;
import org.eclipse.gef.LayerConstants;
import org.eclipse.gef.editparts.ScalableRootEditPart;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.ISelectionChangedListener;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.ui.part.Page;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.inlay.ui.canvas.Minimap;
import org.inlay.ui.canvas.PixelViewer;

/**
 * The Outline page of a level: a minimap of the stage above a thumbnail of the whole graph. Each has a frame that
 * scrolls the editor when it is dragged.
 */
final class GraphOutlinePage extends Page implements IContentOutlinePage {
    private final PixelViewer viewer;
    private final PixelViewer stage;
    private Composite page;
    private Canvas canvas;

    GraphOutlinePage(PixelViewer viewer, PixelViewer stage) {
        this.stage = stage;
        this.viewer = viewer;
    }

    @Override
    public void createControl(Composite parent) {
        page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(page);
        canvas = new Canvas(page, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(canvas);
        new Minimap(page, stage).moveAbove(canvas);
        ScalableRootEditPart root = (ScalableRootEditPart) viewer.getRootEditPart();
        ScrollableThumbnail thumbnail = new ScrollableThumbnail((Viewport) root.getFigure());
        thumbnail.setBorder(new MarginBorder(4));
        thumbnail.setSource(root.getLayer(LayerConstants.PRINTABLE_LAYERS));
        new LightweightSystem(canvas).setContents(thumbnail);
        // The thumbnail listens to the editor's canvas, and either canvas may be disposed of first.
        Listener end = new Listener() {
            @Override
            public void handleEvent(Event event) {
                Stream.of(canvas, viewer.getControl()).forEach(control -> control.removeListener(SWT.Dispose, this));
                thumbnail.deactivate();
            }
        };
        Stream.of(canvas, viewer.getControl()).forEach(control -> control.addListener(SWT.Dispose, end));
    }

    @Override
    public Control getControl() {
        return page;
    }

    @Override
    public void setFocus() {
        canvas.setFocus();
    }

    @Override
    public void addSelectionChangedListener(ISelectionChangedListener listener) {
        viewer.addSelectionChangedListener(listener);
    }

    @Override
    public void removeSelectionChangedListener(ISelectionChangedListener listener) {
        viewer.removeSelectionChangedListener(listener);
    }

    @Override
    public ISelection getSelection() {
        return viewer.getSelection();
    }

    @Override
    public void setSelection(ISelection selection) {
        viewer.setSelection(selection);
    }
}
