package org.inlay.ui.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.commands.CommandStack;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IPersistableEditor;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IGotoMarker;
import org.eclipse.ui.ide.ResourceUtil;
import org.eclipse.ui.part.EditorPart;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.views.properties.IPropertySheetPage;
import org.inlay.core.Document;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.ResourceSelectionProvider;
import org.inlay.ui.internal.ProblemMarkers;
import org.inlay.ui.internal.ProjectEditors;
import org.inlay.ui.internal.ProjectRegistry;
import org.inlay.ui.internal.WheelOverLists;
import org.inlay.ui.internal.session.SharedSession;
import org.inlay.ui.widgets.EditorActions;

/**
 * An editor for one type of document: a tool bar, a body and a hint line. It saves, undoes, and follows changes on
 * disk; a subclass supplies the body. While the document cannot be read, the errors replace the body.
 */
public abstract class DocumentEditor<T extends EObject> extends EditorPart
        implements IGotoMarker, IPersistableEditor, ResourceSelectionProvider {
    private final Class<T> kind;
    private final List<TextFieldBinding> fields = new ArrayList<>();
    private final ViewportState viewports = new ViewportState();
    private SharedSession session;
    private EditorFrame frame;
    private Control body;
    private EditorActions actions;
    private CommonActions common;
    private Document shown;

    /** Creates an editor for documents whose root is of a class; {@code EObject.class} without generated code. */
    protected DocumentEditor(Class<T> kind) {
        this.kind = kind;
    }

    /** Adds the editor's controls and actions. Returns the control that takes the focus and has the context menu. */
    protected abstract Control createBody(EditorFrame parts);

    /** Shows a newly loaded model, or none. */
    protected abstract void load(Optional<T> model);

    /** Brings the body up to date, after any change to a model. */
    protected abstract void refreshBody();

    /** The first selected object of the document. */
    protected abstract Optional<EObject> selectedObject();

    /** Brings the editor's own controls up to date, after any change to a model or to the selection. */
    protected void refreshControls() {
        // Actions and text fields are refreshed for the editor.
    }

    /** The default text of the hint line under the canvas. */
    protected abstract String hint();

    /** A warning that replaces the hint, such as for a missing image. */
    protected Optional<String> warningText() {
        return Optional.empty();
    }

    /** A question for the user, which stays above the canvas. */
    protected Optional<Notice> notice() {
        return Optional.empty();
    }

    /** Called once the document is saved. */
    protected void afterSave() {
        // Most documents need nothing more.
    }

    /** A control that takes the focus in place of the body. */
    protected Optional<Control> focusTarget() {
        return Optional.empty();
    }

    /** A text file that the editor changes alongside its document, and saves with it. */
    public Optional<ITextFileBuffer> attachedText() {
        return Optional.empty();
    }

    /** Shows and selects an object of the document. */
    public abstract void reveal(EObject object);

    /** Shows and selects the object at a location in the saved text. */
    public final void reveal(Location location) {
        if (shown != null) {
            reveal(shown.objectAt(location));
        }
    }

    /** The reference of the document, which changes when it is renamed. */
    public final Ref ref() {
        return session.document().ref();
    }

    /** The session through which the document is read and changed. */
    public final DocumentSession session() {
        return session;
    }

    /** Whether the body shows the session's document. */
    protected final boolean isShown() {
        return shown != null && shown == session.document();
    }

    final CommandStack commandStack() {
        return session.stack();
    }

    final CommonActions commonActions() {
        return common;
    }

    /** The document's root. Do not keep it, since a change on disk replaces it. */
    protected final T model() {
        return kind.cast(session.document().root());
    }

    /** The editor's actions, to which a subclass adds its own. */
    protected final EditorActions actions() {
        return actions;
    }

    /**
     * Creates a text field for a model value, which is set when the user presses Enter, leaves the field or saves.
     *
     * @param setter for invalid text, throws an {@link IllegalArgumentException} that says what is expected
     */
    protected final Text createField(Composite parent, int style, Supplier<String> getter, Consumer<String> setter) {
        TextFieldBinding field = new TextFieldBinding(
                new Text(parent, SWT.BORDER | style),
                getter,
                setter,
                frame::explain,
                () -> firePropertyChange(PROP_DIRTY));
        fields.add(field);
        field.control().addDisposeListener(event -> fields.remove(field));
        return field.control();
    }

    /** Creates a {@link #createField} whose setter may also throw a {@link Refusal}. */
    public final Text createRefusableField(
            Composite parent, int style, Supplier<String> getter, Consumer<String> setter) {
        return createField(parent, style, getter, text -> {
            try {
                setter.accept(text);
            } catch (Refusal refusal) {
                throw new IllegalArgumentException(refusal.getMessage(), refusal);
            }
        });
    }

    /** Commits the text fields, then runs a control's action. If it is refused, the hint line says why. */
    public final void runAction(Runnable action) {
        commitFields();
        try {
            action.run();
        } catch (Refusal refusal) {
            update();
            frame.explain(RefusalDialogs.asSentence(refusal.getMessage()));
        }
    }

    @Override
    public final void init(IEditorSite site, IEditorInput input) throws PartInitException {
        IFile file = ResourceUtil.getFile(input);
        if (file == null) {
            throw new PartInitException(input.getName() + " is not in an open project. Open its Data folder first.");
        }
        try {
            OpenProject open = ProjectRegistry.of(file);
            Project project = open.project();
            Document document = project.index()
                    .inFile(open.pathOf(file))
                    .flatMap(entry -> project.document(entry.ref()))
                    .filter(found -> kind.isInstance(found.root()))
                    .orElseThrow(
                            () -> Refusal.badInput(file.getName() + " is not a document that this editor can show"));
            session = SharedSession.acquire(open, document);
        } catch (Refusal refusal) {
            throw new PartInitException(RefusalDialogs.describe(refusal));
        }
        setSite(site);
        setInput(input);
        setPartName(ref().name());
    }

    @Override
    public final void createPartControl(Composite parent) {
        frame = new EditorFrame(parent, session, this::setFocus);
        WheelOverLists.scrollPanelsOf(parent);
        viewports.attach(parent);
        actions = new EditorActions(getSite(), frame::explain);
        common = new CommonActions(session, this::selectedObject, actions, this::commitFields);
        body = createBody(frame);
        common.addTo(frame, body, getSite());
        session.openProject().onChange(parent, changed -> refresh());
        refresh();
    }

    /** Brings the body and the controls up to date with the session's document. */
    protected final void refresh() {
        if (!session.syncWithProject()) {
            shown = null;
            session.openProject()
                    .runLater(() ->
                            Optional.ofNullable(getSite().getPage()).ifPresent(page -> page.closeEditor(this, false)));
            frame.showErrors(List.of());
            load(Optional.empty());
            return;
        }
        Document document = session.document();
        updateInput();
        if (!document.isReadable()) {
            shown = null;
            load(Optional.empty());
            frame.showErrors(session.project().index().readErrors(ref()));
        } else if (shown != document) {
            shown = null;
            frame.showContent();
            load(Optional.of(model()));
            shown = document;
        } else {
            refreshBody();
        }
        // A notice resizes the body, which must not hold the old document's objects by then.
        frame.showNotice(session.conflictNotice().or(() -> document.isReadable() ? notice() : Optional.empty()));
        update();
        firePropertyChange(PROP_DIRTY);
    }

    /** Brings the controls up to date, but not the body. */
    protected final void update() {
        actions.setUsable(isShown());
        if (isShown()) {
            common.refresh();
            refreshControls(); // may create new fields, hence the copy
            List.copyOf(fields).forEach(TextFieldBinding::refresh);
            frame.hint(hint());
            warningText().ifPresent(frame::explain);
        }
    }

    /** Saves the zoom and scroll position of the editor's canvases and panels. A subclass may add state of its own. */
    @Override
    public void saveState(IMemento state) {
        viewports.save(state.createChild("viewports"));
    }

    /** Takes the state of an earlier run, before the controls are created. */
    @Override
    public void restoreState(IMemento state) {
        viewports.restore(state.getChild("viewports"));
    }

    @Override
    public final void gotoMarker(IMarker marker) {
        reveal(ProblemMarkers.locate(session.openProject(), marker));
    }

    @Override
    public final boolean isDirty() {
        return session.stack().isDirty()
                || fields.stream().anyMatch(TextFieldBinding::isPending)
                || attachedText().filter(ITextFileBuffer::isDirty).isPresent();
    }

    @Override
    public final void doSave(IProgressMonitor monitor) {
        commitFields();
        RefusalDialogs.attempt("Cannot Save", () -> {
            // Both confirmations come before either write, so that cancelling one leaves all files unchanged.
            Optional<ITextFileBuffer> text = attachedText().filter(ITextFileBuffer::isDirty);
            if (text.map(DocumentEditor::mayOverwrite).orElse(true)
                    && session.save(() -> text.ifPresent(DocumentEditor::save))) {
                afterSave();
            }
        });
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
        if (!focusTarget().orElse(body).setFocus()) {
            frame.body().getParent().getParent().setFocus();
        }
    }

    @Override
    public <A> A getAdapter(Class<A> wanted) {
        return wanted == IPropertySheetPage.class
                ? wanted.cast(new PropertiesPage(session, common))
                : super.getAdapter(wanted);
    }

    @Override
    public void dispose() {
        if (session != null) {
            session.release();
        }
        super.dispose();
    }

    /** Applies the pending text of all fields to the model. */
    protected final void commitFields() {
        List.copyOf(fields).forEach(TextFieldBinding::commit);
    }

    private static boolean mayOverwrite(ITextFileBuffer text) {
        String question =
                text.getLocation().lastSegment() + " has changed on disk since you began to edit it. Overwrite it?";
        return text.isSynchronized() || RefusalDialogs.confirm("Changed on Disk", question, "Overwrite");
    }

    private static void save(ITextFileBuffer text) {
        try {
            text.commit(null, true);
        } catch (CoreException e) {
            throw Refusal.of(e.getMessage());
        }
    }

    /** Updates the editor's input if the document was renamed or moved. */
    private void updateInput() {
        OpenProject open = session.openProject();
        String path = open.pathOf(ResourceUtil.getFile(getEditorInput()));
        if (ProjectEditors.filesOfDocument(open, session.document().path()).noneMatch(path::equals)) {
            setInputWithNotify(new FileEditorInput(open.file(session.document().path())));
            setPartName(ref().name());
        }
    }
}
