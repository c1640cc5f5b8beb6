package org.inlay.ui.editor;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.GraphicalViewer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.inlay.core.Ref;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.PixelViewer;
import org.inlay.ui.internal.ZoomLevels;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Keys;

/** An editor whose body is a {@link PixelViewer}. A subclass supplies the edit parts and its own actions. */
public abstract class CanvasEditor<T extends EObject> extends DocumentEditor<T> {
    private PixelViewer viewer;

    /** Creates an editor for documents whose root is of a class; {@code EObject.class} without generated code. */
    protected CanvasEditor(Class<T> kind) {
        super(kind);
    }

    /** Adds the editor's own controls and actions. The viewer exists, and has no contents yet. */
    protected void create(@SuppressWarnings("unused") EditorFrame parts) {
        // A canvas may be all that an editor has.
    }

    /** Creates the viewer's root edit part for a newly loaded model. */
    protected abstract BaseEditPart<?> createContents(T model);

    /** The initial zoom, given the viewer's size. */
    protected double initialZoom(@SuppressWarnings("unused") Point room) {
        return 1;
    }

    /** Selects the object's part, if it has one, and scrolls to it. */
    @Override
    public void reveal(EObject object) {
        viewer.revealModels(List.of(object));
    }

    /** The editor's canvas. */
    public final PixelViewer viewer() {
        return viewer;
    }

    @Override
    public final List<?> selectedResources() {
        return viewer.resourceTargets();
    }

    @Override
    protected final Control createBody(EditorFrame frame) {
        viewer = new PixelViewer(canvasParent(frame), commandStack());
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(viewer.getControl());
        viewer.setExplainer(frame::explain);
        create(frame);
        Label level = frame.toolBarWithLabel(
                "1/64×",
                createZoomAction("Zoom Out", -1).icon(Icons.of("zoom-out")).command("org.eclipse.gef.zoom_out"),
                createZoomAction("Zoom In", 1).icon(Icons.of("zoom-in")).command("org.eclipse.gef.zoom_in"),
                actions()
                        .add("Fit", () -> zoomTarget().zoomToFit())
                        .hint("Fit")
                        .icon(Icons.of("zoom-fit"))
                        .command("org.inlay.ui.zoomToFit"));

        zoomTarget().onZoom(() -> level.setText(ZoomLevels.label(zoomTarget().zoom())));
        getSite().setSelectionProvider(viewer);
        viewer.addSelectionChangedListener(event -> update());
        zoomTarget().onZoom(this::update);
        viewer.getControl().addListener(SWT.Resize, new Listener() {
            @Override
            public void handleEvent(Event event) {
                if (viewer.getControl().getSize().y > 1 && isShown()) {
                    viewer.getControl().removeListener(SWT.Resize, this);
                    zoomTarget().setZoom(initialZoom(zoomTarget().getControl().getSize()));
                }
            }
        });
        return viewer.getControl();
    }

    @Override
    protected final void load(Optional<T> model) {
        // An unloaded resource is a proxy by now. An object that the new document adopted for undo is still valid.
        List<EObject> selected = viewer.selected(EObject.class);
        viewer.setContents(model.<EditPart>map(this::createContents).orElse(null));
        if (model.isPresent()) {
            viewer.selectModels(selected.stream()
                    .flatMap(object -> object.eIsProxy()
                            ? session().project().resolve(Ref.to(object)).stream()
                            : Stream.of(object)
                                    .filter(kept ->
                                            kept.eResource() == session().document()))
                    .toList());
        }
    }

    @Override
    protected final void refreshBody() {
        modelChanged();
        if (needsNewContents()) {
            load(Optional.of(model()));
        } else {
            viewer.refresh();
        }
    }

    /** The composite in which the viewer is created. */
    protected Composite canvasParent(EditorFrame frame) {
        return frame.body();
    }

    /** The viewer that the zoom actions apply to. An editor with a second viewer may return that one. */
    protected PixelViewer zoomTarget() {
        return viewer;
    }

    /** The objects that the Outline lists below an object. */
    protected List<? extends EObject> outlineChildren(EObject object) {
        return object.eContents();
    }

    /** The text of an object's row in the Outline. */
    protected String outlineLabel(EObject object) {
        return ModelLabels.of(session().project(), object);
    }

    /** The objects whose rows are selected in the Outline. It is asked again whenever the viewer is refreshed. */
    protected List<? extends EObject> outlineSelection() {
        return viewer.selected(EObject.class);
    }

    /** Called after any change to a model, before the viewer is refreshed. */
    protected void modelChanged() {
        // Most editors precompute nothing.
    }

    /** Whether an edit has replaced the object that the viewer's contents were created for. */
    protected boolean needsNewContents() {
        return false;
    }

    @Override
    protected final Optional<EObject> selectedObject() {
        return viewer.selected(EObject.class).stream().findFirst();
    }

    @Override
    public <A> A getAdapter(Class<A> wanted) {
        if (wanted == IContentOutlinePage.class) {
            return wanted.cast(new DocumentOutlinePage(this, commonActions()));
        }
        return wanted == GraphicalViewer.class ? wanted.cast(viewer) : super.getAdapter(wanted);
    }

    private EditorAction createZoomAction(String text, int direction) {
        return actions()
                .add(text, () -> zoomTarget().stepZoom(direction))
                .hint(text + Keys.inText(", also with {M1}+wheel"))
                .disabledWhen(() ->
                        EditorAction.reasonIf(zoomTarget().nextZoom(direction).isEmpty(), "The zoom goes no further."));
    }
}
