package org.inlay.ui.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.GraphicalViewer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IGotoMarker;
import org.eclipse.ui.ide.ResourceUtil;
import org.eclipse.ui.part.EditorPart;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.eclipse.ui.views.properties.IPropertySheetPage;
import org.inlay.core.Document;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.Refusals;
import org.inlay.ui.canvas.Part;
import org.inlay.ui.canvas.PixelViewer;
import org.inlay.ui.internal.Markers;
import org.inlay.ui.references.Subjects;
import org.inlay.ui.widgets.Verbs;

/**
 * An editor for one type of document: a tool bar, a {@link PixelViewer} and a line for hints. A subclass supplies the
 * edit parts and its own actions. While the document cannot be read, the editor says why instead.
 */
public abstract class DocumentEditor<T extends EObject> extends EditorPart implements IGotoMarker, Subjects.Holder {
    private final Class<T> kind;
    private final List<Field> fields = new ArrayList<>();
    private DocumentSession session;
    private EditorFrame frame;
    private PixelViewer viewer;
    private Verbs verbs;
    private CommonVerbs common;
    private Document shown;

    protected DocumentEditor(Class<T> kind) {
        this.kind = kind;
    }

    /** Adds the editor's own controls and actions. The viewer exists, and has no contents yet. */
    protected abstract void create(EditorFrame parts);

    /** The viewer's contents for a newly loaded model. */
    protected abstract Part<?> createContents(T model);

    /** Brings the editor's own controls up to date, after any change to a model or to the selection. */
    protected abstract void refreshControls();

    /** The zoom to start with, given the room that the viewer has. */
    protected abstract int firstZoom(Point room);

    /** What the line under the canvas says while there is nothing to explain. */
    protected abstract String hint();

    /** What the line under the canvas warns of in place of the hint, such as a missing image. */
    protected Optional<String> trouble() {
        return Optional.empty();
    }

    /** A question for the user, which stays above the canvas. */
protected Optional<Notice> notice() {
return Optional.empty();
}

/** Shows and selects an object of the document. */
public abstract void reveal(EObject object);

/** Shows and selects what stands at a place of the saved text. */
public final void reveal(Location location) {
if (shown != null) {
reveal(shown.objectAt(location));
}
}

@Override
public final List<?> subjects() {
return viewer.targets();
}

    public final Ref ref() {
        return session.document().ref();
    }

    public final DocumentSession session() {
        return session;
    }

    public final PixelViewer viewer() {
        return viewer;
    }

    protected final T model() {
        return kind.cast(session.document().root());
    }

    protected final Verbs verbs() {
        return verbs;
    }

    /**
     * A text field for a value of the model, which is set when the user presses Enter, leaves the field or saves.
     *
     * @param setter throws an {@link IllegalArgumentException} that says what is expected, if the text will not do
     */
    protected final Text field(Composite parent, int style, Supplier<String> getter, Consumer<String> setter) {
        Field field = new Field(
                new Text(parent, SWT.BORDER | style),
                getter,
                setter,
                frame::explain,
                () -> firePropertyChange(PROP_DIRTY));
        fields.add(field);
        return field.control();
    }

    @Override
    public final void init(IEditorSite site, IEditorInput input) throws PartInitException {
        IFile file = ResourceUtil.getFile(input);
        if (file == null) {
            throw new PartInitException(input.getName() + " is not in an open project. Open its Data folder first.");
        }
        try {
            OpenProject open = OpenProjects.of(file);
            Project project = open.project();
            Document document = project.index()
                    .inFile(open.pathOf(file))
                    .flatMap(entry -> project.document(entry.ref()))
                    .filter(found -> kind.isInstance(found.root()))
                    .orElseThrow(
                            () -> Refusal.badInput(file.getName() + " is not a document that this editor can show"));
            session = DocumentSession.acquire(open, document);
        } catch (Refusal refusal) {
            throw new PartInitException(Refusals.describe(Refusals.sentence(refusal.getMessage()), refusal.problems()));
        }
        setSite(site);
        setInput(input);
        setPartName(ref().name());
    }

    @Override
    public final void createPartControl(Composite parent) {
        frame = new EditorFrame(parent, session);
        viewer = new PixelViewer(frame.body(), session.stack());
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(viewer.getControl());
        viewer.setExplainer(frame::explain);
        verbs = new Verbs(getSite(), frame::explain);
        common = new CommonVerbs(session, viewer, verbs, this::commitFields);
        create(frame);
        common.addTo(frame, viewer, getSite());
        getSite().setSelectionProvider(viewer);
        viewer.addSelectionChangedListener(event -> update());
        viewer.onZoom(this::update);
        session.openProject().onChange(parent, changed -> {
session.followRename(changed);
refresh();
});
        refresh();
        viewer.getControl().addListener(SWT.Resize, new Listener() {
            @Override
            public void handleEvent(Event event) {
                if (viewer.getControl().getSize().y > 1 && shown != null) {
                    viewer.getControl().removeListener(SWT.Resize, this);
                    viewer.setZoom(firstZoom(viewer.getControl().getSize()));
                }
            }
        });
    }

    /** Brings everything up to date. */
    protected final void refresh() {
        if (!session.follow()) {
            shown = null;
            session.openProject().later(() -> getSite().getPage().closeEditor(this, false));
            frame.showErrors(List.of());
            viewer.setContents((EditPart) null);
            return;
        }
        Document document = session.document();
followFile();
frame.ask(session.conflict().or(() -> document.isReadable() ? notice() : Optional.empty()));
if (!document.isReadable()) {
            shown = null;
            viewer.setContents((EditPart) null);
            frame.showErrors(session.project().index().readErrors(ref()));
        } else if (shown != document) {
            List<Ref> selected = viewer.selected(EObject.class).stream()
                    .filter(EObject::eIsProxy)
                    .map(Ref::to)
                    .toList();
            shown = null;
            viewer.setContents(createContents(model()));
            shown = document;
            frame.showContent();
            viewer.selectModels(selected.stream()
                    .flatMap(ref -> session.project().resolve(ref).stream())
                    .toList());
        } else {
            viewer.refresh();
        }
        update();
        firePropertyChange(PROP_DIRTY);
    }

    /** Brings the controls up to date, but not the canvas. */
    protected final void update() {
        verbs.setUsable(shown != null && shown == session.document());
        if (shown != null && shown == session.document()) {
            fields.forEach(Field::refresh);
            common.refresh();
            refreshControls();
            frame.hint(hint());
            trouble().ifPresent(frame::explain);
        }
    }

    @Override
    public final void gotoMarker(IMarker marker) {
        reveal(Markers.locate(session.openProject(), marker));
    }

    @Override
    public final boolean isDirty() {
        return session.stack().isDirty() || fields.stream().anyMatch(Field::isPending);
    }

    @Override
    public final void doSave(IProgressMonitor monitor) {
        commitFields();
        Refusals.attempt("Cannot Save", session::save);
        monitor.setCanceled(isDirty());
    }

    @Override
    public final boolean isSaveAsAllowed() {
        return false;
    }

    @Override
    public final void doSaveAs() {
        throw new UnsupportedOperationException("a copy needs new ids, so it is made with Duplicate");
    }

    @Override
    public final void setFocus() {
        OpenProjects.makeCurrent(session.openProject());
        if (!viewer.getControl().setFocus()) {
            frame.body().getParent().getParent().setFocus();
        }
    }

    @Override
    public <A> A getAdapter(Class<A> wanted) {
        if (wanted == IPropertySheetPage.class) {
            return wanted.cast(new PropertiesPage(session, common));
        }
        if (wanted == IContentOutlinePage.class) {
            return wanted.cast(new OutlinePage(this, common));
        }
        return wanted == GraphicalViewer.class ? wanted.cast(viewer) : super.getAdapter(wanted);
    }

    @Override
    public void dispose() {
        if (session != null) {
            session.release();
        }
        super.dispose();
    }

    private void commitFields() {
        fields.forEach(Field::commit);
    }

/** Keeps the editor's input on a document that was renamed or moved. */
private void followFile() {
OpenProject open = session.openProject();
String path = open.pathOf(ResourceUtil.getFile(getEditorInput()));
if (Editors.filesOfDocument(open, session.document().path()).noneMatch(path::equals)) {
setInputWithNotify(new FileEditorInput(open.file(session.document().path())));
setPartName(ref().name());
}
}
}
