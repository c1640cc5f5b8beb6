package org.inlay.ui.canvas;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ListenerList;
import org.eclipse.draw2d.FigureCanvas;
import org.eclipse.draw2d.Viewport;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.gef.EditDomain;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.commands.CommandStack;
import org.eclipse.gef.editparts.ScalableRootEditPart;
import org.eclipse.gef.ui.parts.ScrollingGraphicalViewer;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.util.TransferDropTargetListener;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Widget;
import org.inlay.ui.internal.ZoomLevels;
import org.inlay.ui.widgets.Keys;
import org.inlay.ui.widgets.ThemePalette;

/**
 * A GEF viewer for pixel art. The parts apply its zoom to the art themselves, so that labels and
 * lines keep their size. Ctrl+wheel zooms about the pointer, and Space or the middle button pans.
 */
@SuppressWarnings("unchecked")
public final class PixelViewer extends ScrollingGraphicalViewer {

    private static final int SCROLL_STEP = 24;

    private final ListenerList<Runnable> zoomListeners = new ListenerList<>();
    private final ListenerList<Runnable> refreshListeners = new ListenerList<>();
    private final ListenerList<Runnable> scrollListeners = new ListenerList<>();
    private final CanvasKeyHandler keys = new CanvasKeyHandler(this);
    private final CanvasTool tool = new CanvasTool();
    private Consumer<String> explainer = reason -> {};
    private double zoom = 1;
    private Point panOrigin;
    private boolean isRefreshing;
    private boolean isRefreshDue;

    /**
     * Creates a viewer with its control, for a dialog or a view. A canvas editor already has one.
     *
     * @param commands the stack on which the tools execute their commands
     */
    public PixelViewer(Composite parent, CommandStack commands) {
        createControl(parent);
        setRootEditPart(new ScalableRootEditPart());
        setKeyHandler(keys);
        EditDomain domain = new EditDomain();
        domain.setCommandStack(commands);
        domain.setDefaultTool(tool);
        domain.loadDefaultTool();
        domain.addViewer(this);
        FigureCanvas canvas = getFigureCanvas();
        canvas.setData(PixelViewer.class.getName(), this);
        Keys.activate(Keys.CANVAS, canvas);
        canvas.getHorizontalBar().setIncrement(SCROLL_STEP);
        canvas.getVerticalBar().setIncrement(SCROLL_STEP);
        canvas.addListener(SWT.MouseVerticalWheel, this::handleWheel);
        canvas.addListener(
                SWT.MouseDown, event -> panOrigin = event.button == 2 ? origin().translate(event.x, event.y) : null);
        // A tooltip would otherwise stay on top of the menu or dialog that opens next.
        IntStream.of(SWT.MouseDown, SWT.KeyDown, SWT.MenuDetect, SWT.FocusOut)
                .forEach(type -> canvas.addListener(type, event -> canvas.setToolTipText(null)));
        canvas.addListener(SWT.MouseUp, event -> panOrigin = null);
        canvas.addListener(SWT.MouseMove, this::handleMouseMove);
        // The visible area determines the layout, and which parts exist.
        canvas.addListener(SWT.Resize, event -> refreshParts());
        canvas.getViewport().addPropertyChangeListener(Viewport.PROPERTY_VIEW_LOCATION, event -> {
            contents().ifPresent(part -> part.ensurePartsFor(List.of()));
            scrollListeners.forEach(Runnable::run);
        });
    }

    /** Returns the viewer that owns a control. */
    public static Optional<PixelViewer> of(Control control) {
        return Optional.ofNullable((PixelViewer) control.getData(PixelViewer.class.getName()));
    }

    /** The colours for the present theme. */
    public ThemePalette palette() {
        return ThemePalette.of(getControl());
    }

    /** The pixels of the canvas for each pixel of art: a whole number, or one over a power of two. */
    public double zoom() {
        return zoom;
    }

    /** Converts a length in pixels of art to pixels of the canvas, rounded down. */
    public int scaled(double artPixels) {
        return (int) Math.floor(artPixels * zoom);
    }

    /** Sets the largest zoom level that is not above the given one, and at least the contents' smallest. */
    public void setZoom(double wanted) {
        zoom = ZoomLevels.atMost(wanted, smallestZoom());
        refresh();
        zoomListeners.forEach(Runnable::run);
    }

    /** Zooms one level in a direction, 1 or -1, and keeps the centre of the visible area in place. */
    public void stepZoom(int direction) {
        stepZoom(direction, new Point(visibleArea().width / 2, visibleArea().height / 2));
    }

    /**
     * Sets the largest zoom at which the whole contents are visible. Captions and cards do not shrink, so there may be
     * none: then it sets the largest that hides little more than the smallest does.
     */
    public void zoomToFit() {
        contents().ifPresent(part -> {
            double best = ZoomLevels.atMost(0, smallestZoom());
            int tolerated = overflowAt(part, best) * 5 / 4;
            for (OptionalDouble next = nextZoom(1);
                    next.isPresent() && overflowAt(part, next.getAsDouble()) <= tolerated;
                    next = nextZoom(1)) {
                best = next.getAsDouble();
            }
            setZoom(best);
        });
    }

    @Override
    public void setContents(EditPart contents) {
        double before = zoom;
        if (contents instanceof BaseEditPart<?> part) {
            zoom = ZoomLevels.atMost(zoom, part.smallestZoom());
        }
        super.setContents(contents);
        refreshListeners.forEach(Runnable::run);
        if (zoom != before) {
            zoomListeners.forEach(Runnable::run);
        }
    }

    /** The next zoom in a direction, 1 or -1, if there is one. */
    public OptionalDouble nextZoom(int direction) {
        return ZoomLevels.next(zoom, direction, smallestZoom());
    }

    /** Calls the listener whenever the zoom is set. */
    public void onZoom(Runnable listener) {
        zoomListeners.add(listener);
    }

    /**
     * Takes over the arrow keys, which otherwise select. The listener gets the direction, and whether Shift is held.
     */
    public void onArrowKey(BiConsumer<Point, Boolean> listener) {
        keys.onArrow(listener);
    }

    /** Whether a modifier is held in the present gesture. GEF's requests cannot tell {@code SWT.MOD1} on a Mac. */
    public boolean isHeld(int modifier) {
        return tool.isHeld(modifier);
    }

    /** The visible area, in canvas coordinates. */
    public org.eclipse.draw2d.geometry.Rectangle visibleArea() {
        org.eclipse.swt.graphics.Rectangle area = getFigureCanvas().getClientArea();
        return new org.eclipse.draw2d.geometry.Rectangle(origin().x, origin().y, area.width, area.height);
    }

    /** Scrolls as little as possible to make an area visible. */
    public void scrollIntoView(org.eclipse.draw2d.geometry.Rectangle area) {
        org.eclipse.draw2d.geometry.Rectangle sight = visibleArea();
        getFigureCanvas()
                .scrollTo(
                        Math.min(area.x, Math.max(sight.x, area.right() - sight.width)),
                        Math.min(area.y, Math.max(sight.y, area.bottom() - sight.height)));
    }

    /** Scrolls a point of the canvas as near to the centre of the viewer as it can go. */
    public void centreOn(Point at) {
        getFigureCanvas().scrollTo(at.x - visibleArea().width / 2, at.y - visibleArea().height / 2);
    }

    /** Converts from control coordinates to canvas coordinates. */
    public Point toCanvas(Point inControl) {
        return inControl.getTranslated(origin());
    }

    /**
     * Brings every part up to date with the model. Removing a selected part tells the selection's listeners at once. If
     * one of them calls this method, its refresh waits until the running one has ended.
     */
    public void refresh() {
        isRefreshDue = true;
        if (isRefreshing) {
            return;
        }
        isRefreshing = true;
        try {
            while (isRefreshDue) {
                isRefreshDue = false;
                refreshParts();
            }
        } finally {
            isRefreshing = false;
        }
        getControl().setToolTipText(null);
        flush();
    }

    /** The selected models of a kind, in the order in which they were selected. */
    public <T> List<T> selected(Class<T> kind) {
        return ((List<EditPart>) getSelectedEditParts())
                .stream()
                        .map(EditPart::getModel)
                        .filter(kind::isInstance)
                        .map(kind::cast)
                        .toList();
    }

    /** The {@link BaseEditPart#resourceTargets() targets} of the selected parts. */
    public List<?> resourceTargets() {
        return ((List<EditPart>) getSelectedEditParts())
                .stream()
                        .flatMap(selected -> selected instanceof BaseEditPart<?> part
                                ? part.resourceTargets().stream()
                                : Stream.empty())
                        .toList();
    }

    /** Selects the parts of the models that have one. */
    public void selectModels(List<?> models) {
        contents().ifPresent(part -> part.ensurePartsFor(models));
        setSelection(new StructuredSelection(models.stream()
                .flatMap(model -> partOf(model).stream())
                .filter(part -> part != getContents())
                .toList()));
    }

    /** Selects the parts of the models, and scrolls to the first. */
    public void revealModels(List<?> models) {
        selectModels(models);
        flush();
        models.stream().findFirst().flatMap(this::partOf).ifPresent(this::reveal);
    }

    /** The part that shows a model, if there is one. */
    public Optional<BaseEditPart<?>> partOf(Object model) {
        return getEditPartRegistry().get(model) instanceof BaseEditPart<?> part ? Optional.of(part) : Optional.empty();
    }

    /** Tells the user why a gesture has no effect. */
    public void explain(String reason) {
        explainer.accept(reason);
    }

    /** Sets where {@link #explain} shows its text. In an editor that is the hint line. */
    public void setExplainer(Consumer<String> explainer) {
        this.explainer = explainer;
    }

    /**
     * Lets resources be dragged in from the Resources view, to be dropped as a {@link DropRequest} of their references.
     */
    public void acceptResourceDrops() {
        addDropTargetListener((TransferDropTargetListener) new ResourceDropListener(this));
    }

    Optional<Overview> overview() {
        return contents().flatMap(BaseEditPart::overview);
    }

    /**
     * Calls the listener, until the owner is disposed, when the model, the zoom or the viewer's size may have changed.
     */
    public void onRefresh(Widget owner, Runnable listener) {
        refreshListeners.add(listener);
        owner.addDisposeListener(event -> refreshListeners.remove(listener));
    }

    void onScroll(Widget owner, Runnable listener) {
        scrollListeners.add(listener);
        owner.addDisposeListener(event -> scrollListeners.remove(listener));
    }

    private void refreshParts() {
        contents().ifPresent(BaseEditPart::refreshAll);
        refreshListeners.forEach(Runnable::run);
    }

    private double smallestZoom() {
        return contents().map(BaseEditPart::smallestZoom).orElse(BaseEditPart.DEFAULT_SMALLEST_ZOOM);
    }

    /** Lays a part out at a zoom, and returns by how many pixels, across and down together, it exceeds the viewer. */
    private int overflowAt(BaseEditPart<?> part, double level) {
        zoom = level;
        part.refreshVisuals();
        org.eclipse.swt.graphics.Point room = getControl().getSize();
        return Math.max(0, part.area().width - room.x) + Math.max(0, part.area().height - room.y);
    }

    /** Zooms one level, and keeps in place the art that is at a point of the control. */
    private void stepZoom(int direction, Point fixed) {
        nextZoom(direction)
                .ifPresent(next -> contents().ifPresent(part -> {
                    Point anchor = toCanvas(fixed);
                    var before = part.zoomedArea();
                    double across = (anchor.x - before.x) / (double) Math.max(1, before.width);
                    double down = (anchor.y - before.y) / (double) Math.max(1, before.height);
                    setZoom(next);
                    var after = part.zoomedArea();
                    getFigureCanvas()
                            .scrollTo(
                                    after.x + (int) Math.round(across * after.width) - fixed.x,
                                    after.y + (int) Math.round(down * after.height) - fixed.y);
                }));
    }

    private Optional<BaseEditPart<?>> contents() {
        return Optional.ofNullable((BaseEditPart<?>) getContents());
    }

    private Point origin() {
        return getFigureCanvas().getViewport().getViewLocation();
    }

    private void handleWheel(Event event) {
        if ((event.stateMask & SWT.MOD1) != 0 && event.count != 0) {
            event.doit = false;
            stepZoom(Integer.signum(event.count), new Point(event.x, event.y));
        }
    }

    private void handleMouseMove(Event event) {
        if (panOrigin != null) {
            getFigureCanvas().scrollTo(panOrigin.x - event.x, panOrigin.y - event.y);
            return;
        }
        Point point = new Point(event.x, event.y);
        String text = (event.stateMask & SWT.BUTTON_MASK) == 0 && findObjectAt(point) instanceof BaseEditPart<?> part
                ? part.hoverText(toCanvas(point))
                        .map(LegacyActionTools::escapeMnemonics)
                        .orElse(null)
                : null;
        if (!Objects.equals(text, getControl().getToolTipText())) {
            getControl().setToolTipText(text);
        }
    }
}
