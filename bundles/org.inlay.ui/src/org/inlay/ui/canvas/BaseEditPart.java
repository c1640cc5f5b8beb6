package org.inlay.ui.canvas;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.Figure;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.IFigure;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.Request;
import org.eclipse.gef.RootEditPart;
import org.eclipse.gef.editparts.AbstractGraphicalEditPart;

/**
 * An edit part with a typed model, which computes its own bounds. It either {@link #paint paints} itself or
 * {@link #createFigure creates} an ordinary figure. It does not listen to the model: the editor refreshes the viewer
 * after each change.
 */
@SuppressWarnings({"rawtypes", "unchecked"})
public abstract class BaseEditPart<M> extends AbstractGraphicalEditPart {
    static final double DEFAULT_SMALLEST_ZOOM = 1 / 16.0;

    /** Creates a part for a model, which may be any object. */
    protected BaseEditPart(M model) {
        setModel(model);
    }

    /** The object that the part shows. */
    public final M model() {
        return (M) getModel();
    }

    /** The viewer that the part belongs to. */
    public final PixelViewer viewer() {
        return (PixelViewer) getViewer();
    }

    /** The part's bounds on the canvas. For the viewer's contents, the minimum size of the canvas. */
    public abstract Rectangle area();

    /** The point that arrow-key navigation measures distances to. */
    public Point navigationPoint() {
        return area().getLocation();
    }

    /** Paints the part, below its children and in canvas coordinates. Not called if the part creates its own figure. */
    protected void paint(@SuppressWarnings("unused") CanvasGraphics gc) {
        // A part may only hold others.
    }

    /** How far the canvas zooms out. Only the viewer's contents are asked. */
    protected double smallestZoom() {
        return DEFAULT_SMALLEST_ZOOM;
    }

    /** What the minimap shows, if the canvas has one. Only the viewer's contents are asked. */
    protected Optional<Overview> overview() {
        return Optional.empty();
    }

    /**
     * The part of the canvas that grows with the zoom, in which a zoom keeps a point in place. Only the viewer's
     * contents are asked. By default it is the whole area, centred if it is smaller than the viewer.
     */
    protected Rectangle zoomedArea() {
        Rectangle all = area();
        Rectangle sight = viewer().visibleArea();
        return all.getTranslated(
                Math.max(0, (sight.width - all.width) / 2), Math.max(0, (sight.height - all.height) / 2));
    }

    /** The models of the part's children. */
    protected List<?> childModels() {
        return List.of();
    }

    /** The tooltip for a point of the canvas. */
    protected Optional<String> hoverText(@SuppressWarnings("unused") Point at) {
        return Optional.empty();
    }

    /**
     * Called on the contents after scrolling and before models are selected, for a canvas that creates parts only for
     * what is visible.
     */
    protected void ensurePartsFor(@SuppressWarnings("unused") List<?> models) {
        // Most canvases have a part for every model.
    }

    /** The object whose properties show while the part is selected. */
    public Object propertySubject() {
        return model();
    }

    /** The resources that the part shows, or the objects that refer to them, for commands such as Find Usages. */
    public List<?> resourceTargets() {
        return List.of(model());
    }

    /** Adds, in order, the objects of the document whose parts a marquee touches. */
    protected void collectTouched(Rectangle marquee, Collection<Object> models) {
        for (BaseEditPart<?> child : childParts()) {
            if (child.area().intersects(marquee) && child.model() instanceof EObject) {
                models.add(child.model());
            }
            child.collectTouched(marquee, models);
        }
    }

    /** Called on a double click. */
    protected void open() {
        // Most parts have nothing to open.
    }

    /** Whether the part is among the selected ones. */
    protected final boolean isSelected() {
        return getSelected() != SELECTED_NONE;
    }

    /** The children that are of this class. Any other GEF part may be a child too. */
    public final List<BaseEditPart<?>> childParts() {
        return getChildren().stream().filter(BaseEditPart.class::isInstance).toList();
    }

    /** Brings the part and all parts below it up to date with the model. */
    public final void refreshAll() {
        refreshTree(this);
    }

    private static void refreshTree(EditPart part) {
        part.refresh();
        List.copyOf((List<EditPart>) part.getChildren()).forEach(BaseEditPart::refreshTree);
    }

    @Override
    protected final List getModelChildren() {
        return childModels();
    }

    /**
     * Creates a figure that calls {@link #paint}. Override this to use any other, and fill it in
     * {@link #refreshVisuals}.
     */
    @Override
    protected IFigure createFigure() {
        return new Figure() {
            @Override
            protected void paintFigure(Graphics graphics) {
                BaseEditPart.this.paint(new CanvasGraphics(graphics, viewer().palette(), viewer().zoom()));
            }
        };
    }

    /** Gives the figure the part's {@link #area}. An override must call this. */
    @Override
    protected void refreshVisuals() {
        if (getParent() instanceof RootEditPart) {
            getFigure().setPreferredSize(area().getSize());
        } else {
            getFigure().setBounds(area());
            getFigure().validate(); // no layout places this figure, so none would lay out the figures within it
        }
        getFigure().repaint();
    }

    @Override
    protected void createEditPolicies() {
        // A part that accepts drops overrides this to install its policy.
    }

    @Override
    protected void fireSelectionChanged() {
        super.fireSelectionChanged();
        getFigure().repaint();
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        return new MarqueeTracker(this);
    }

    @Override
    public void performRequest(Request request) {
        if (REQ_OPEN.equals(request.getType())) {
            open();
        }
    }

    /** GEF sends a click to the first part that claims it through a policy. Here every part is its own target. */
    @Override
    public EditPart getTargetEditPart(Request request) {
        return REQ_SELECTION.equals(request.getType()) ? this : super.getTargetEditPart(request);
    }
}
