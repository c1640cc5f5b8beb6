package org.inlay.types.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.ide.ResourceUtil;
import org.eclipse.ui.part.EditorPart;
import org.eclipse.ui.part.FileEditorInput;
import org.inlay.core.ResourceType;
import org.inlay.core.ResourceTypes;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Refusal;
import org.inlay.refactoring.types.TypeElement;
import org.inlay.types.FieldValues;
import org.inlay.types.TypeChange;
import org.inlay.types.TypeChanges;
import org.inlay.types.TypeEdits;
import org.inlay.types.TypeFile;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.editor.EditorPages;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Keys;

/**
 * Edits a project's metamodel: its fields on the left, the selected one in the middle, and the resulting form on the
 * right.
 */
public final class TypeEditor extends EditorPart {
    static final String ID = "org.inlay.types.ui.typeEditor";

    private static final int SUGGESTED_OPTIONS = 50;

    private TypeSession session;
    private EditorPages pages;
    private TypeEditorFrame frame;
    private TypeTree tree;
    private ElementDetails details;
    private FormPreview preview;
    private EditorActions actions;
    private EditorAction add;
    private EditorAction undo;
    private EditorAction redo;

    /** The version that is shown, or null while the text cannot be loaded. */
    private TypeFile file;

    /** The project's saved types when that version was loaded. */
    private ResourceTypes savedTypes;

    /**
     * Whether typed text has asked for a refactoring whose dialog is yet to open, so that the editor must not close.
     */
    private boolean isRefactoringQueued;

    /** Opens the editor on one of a project's files. */
    static void open(OpenProject open, String path) {
        try {
            PlatformUI.getWorkbench()
                    .getActiveWorkbenchWindow()
                    .getActivePage()
                    .openEditor(
                            new FileEditorInput(open.file(path)),
                            ID,
                            true,
                            IWorkbenchPage.MATCH_INPUT | IWorkbenchPage.MATCH_ID);
        } catch (PartInitException e) {
            throw Refusal.of(e.getMessage());
        }
    }

    @Override
    public void init(IEditorSite site, IEditorInput input) throws PartInitException {
        IFile source = ResourceUtil.getFile(input);
        OpenProject open = Optional.ofNullable(source)
                .flatMap(OpenProjects::containing)
                .orElseThrow(() -> new PartInitException(input.getName() + " is not in an open project."));
        try {
            session = new TypeSession(open, source, this::refresh);
        } catch (CoreException e) {
            throw new PartInitException(e.getStatus());
        }
        setSite(site);
        setInput(input);
        setPartName(input.getName());
    }

    @Override
    public void createPartControl(Composite parent) {
        pages = new EditorPages(parent, session.openProject(), content -> frame = new TypeEditorFrame(content));
        actions = new EditorActions(getSite(), pages::explain);
        tree = new TypeTree(frame.body(), this::update);
        details = new ElementDetails(frame.body(), this);
        preview = new FormPreview(frame.body());
        frame.body().setWeights(10, 9, 9);
        getSite().setSelectionProvider(tree.selectionProvider());
        addActions();
        IResourceChangeListener follower = event -> session.openProject().runLater(this::followFiles);
        ResourcesPlugin.getWorkspace().addResourceChangeListener(follower, IResourceChangeEvent.POST_CHANGE);
        parent.addDisposeListener(event -> ResourcesPlugin.getWorkspace().removeResourceChangeListener(follower));
        refresh();
    }

    @Override
    public boolean isDirty() {
        return session.isDirty() || details != null && details.isPending();
    }

    @Override
    public void doSave(IProgressMonitor monitor) {
        details.commit();
        RefusalDialogs.attempt("Cannot Save", session::save);
        refresh();
        monitor.setCanceled(isDirty() || isRefactoringQueued);
    }

    @Override
    public boolean isSaveAsAllowed() {
        return false;
    }

    @Override
    public void doSaveAs() {
        throw new UnsupportedOperationException("a copy would need a name and a namespace of its own");
    }

    @Override
    public void setFocus() {
        OpenProjects.makeCurrent(session.openProject());
        if (!tree.control().setFocus()) {
            pages.focusErrors();
        }
    }

    @Override
    public void dispose() {
        if (session != null) {
            session.close();
        }
        super.dispose();
    }

    TypeChanges changes() {
        return new TypeChanges(session.openProject().copy(), file);
    }

    void fireDirty() {
        firePropertyChange(PROP_DIRTY);
    }

    /** Works out a change and makes it. If it is refused, the hint line says why. */
    void request(Supplier<TypeChange> request) {
        attempt(() -> {
            TypeChange change = request.get();
            if (change instanceof TypeChange.Edit) {
                session.apply(change);
            } else {
                // Deferred, so that no dialog opens in the middle of a change of focus.
                isRefactoringQueued = true;
                session.openProject().runLater(() -> {
                    isRefactoringQueued = false;
                    attempt(() -> session.apply(change));
                });
            }
        });
    }

    /** Asks for the options of a new choice. Those that saved documents already have are filled in. */
    void askForOptions(EStructuralFeature field) {
        OpenProject open = session.openProject();
        TypeChanges changes = changes();
        TypeElement name = file.nameOf(field);
        boolean isSaved = file.isSavedIn(open.copy(), field);
        Function<String, TypeChange> change = text -> changes.makeChoice(
                field,
                Stream.of(text.split(",")).filter(option -> !option.isBlank()).toList());
        open.runLater(() -> attempt(() -> {
            List<String> used = isSaved
                    ? open.computeOnCopy("Reading documents", saved -> FieldValues.distinct(saved, name))
                    : List.of();
            InputDialog dialog = new InputDialog(
                    getSite().getShell(),
                    "Choice",
                    "The options of " + field.getName() + ", with commas between them:",
                    used.size() > SUGGESTED_OPTIONS ? "" : String.join(", ", used),
                    text -> whyRefused(() -> change.apply(text)).orElse(null));
            if (dialog.open() == Window.OK) {
                session.apply(change.apply(dialog.getValue()));
            }
        }));
    }

    private static Optional<String> whyRefused(Runnable action) {
        try {
            action.run();
            return Optional.empty();
        } catch (Refusal refusal) {
            return Optional.of(RefusalDialogs.asSentence(refusal.getMessage()));
        }
    }

    void explain(String reason) {
        pages.explain(reason);
    }

    private void attempt(Runnable action) {
        if (!pages.isDisposed()) {
            Optional<String> reason = whyRefused(action);
            refresh();
            reason.ifPresent(pages::explain);
        }
    }

    /** The file may have been deleted or saved elsewhere, and another metamodel may have been added or corrected. */
    private void followFiles() {
        OpenProject open = session.openProject();
        if (pages.isDisposed()) {
            return;
        }
        if (!session.isDirty() && !open.project().folder().exists(session.path())) {
            getSite().getPage().closeEditor(this, false);
        } else if (file == null || savedTypes != open.project().types()) {
            refresh();
        }
        fireDirty();
    }

    private void refresh() {
        if (pages.isDisposed()) {
            return;
        }
        savedTypes = session.openProject().project().types();
        try {
            file = session.load();
            pages.showContent();
            tree.show(file);
        } catch (Refusal refusal) {
            file = null;
            pages.showErrors(session.path(), session.path(), refusal.problems());
        }
        update();
        fireDirty();
    }

    private void update() {
        actions.setUsable(file != null);
        if (file == null) {
            return;
        }
        details.show(file, tree.selected());
        shownClass().ifPresent(preview::show);
        add.setText(owner().orElse(null) instanceof EEnum ? "Add Option" : "Add Field");
        undo.setText(("Undo " + session.nextStep(true).orElse("")).strip());
        redo.setText(("Redo " + session.nextStep(false).orElse("")).strip());
        actions.refresh();
        pages.hint("Add a field, name it, and choose what it holds. Documents get the changes when you save.");
        if (!file.isListed()) {
            pages.explain("This file has no effect until inlay.yaml lists it under types or kinds.");
        } else if (TypeDocuments.areTypesHeldBack(session.openProject())) {
            pages.explain("The saved type comes into use once you have saved the documents that you are editing.");
        }
    }

    /** The class or enumeration that is selected, or whose member is. */
    private Optional<EClassifier> owner() {
        return tree.selected()
                .map(element -> element instanceof EClassifier own ? own : (EClassifier) element.eContainer());
    }

    private Optional<EClass> shownClass() {
        return Stream.concat(owner().stream(), file.model().getEClassifiers().stream())
                .filter(EClass.class::isInstance)
                .map(EClass.class::cast)
                .findFirst();
    }

    /** The selected type of document or, if something else is selected, the file's first. */
    private Optional<ResourceType> documentType() {
        return Stream.concat(owner().stream(), file.model().getEClassifiers().stream())
                .flatMap(each -> each instanceof EClass eClass ? file.types().of(eClass).stream() : Stream.empty())
                .findFirst();
    }

    private void addActions() {
        Supplier<Optional<String>> noSelection =
                () -> EditorAction.reasonIf(tree.selected().isEmpty(), "Select something first.");
        add = action("Add Field", this::addMember)
                .icon(Icons.of("add"))
                .hint("Add one at the end")
                .disabledWhen(noSelection);
        EditorAction remove = action(
                        "Remove",
                        () -> request(() -> changes().remove(tree.selected().orElseThrow())))
                .icon(Icons.of("delete"))
                .hint("Remove what is selected")
                .disabledWhen(noSelection);
        EditorAction up = moveAction("Move Up", -1, noSelection).icon(Icons.of("up"));
        EditorAction down = moveAction("Move Down", 1, noSelection).icon(Icons.of("down"));
        EditorAction create = typeAction("New Document…", TypeDocuments::create);
        EditorAction table = typeAction("Open Table", TypeDocuments::openTable);
        EditorAction asText = actions.add(
                "Open as Text", () -> Editors.openAsText(session.openProject(), Location.startOf(session.path())));
        undo = action("Undo", () -> attempt(() -> session.takeStep(true)))
                .command(IWorkbenchCommandConstants.EDIT_UNDO);
        redo = action("Redo", () -> attempt(() -> session.takeStep(false)))
                .command(IWorkbenchCommandConstants.EDIT_REDO);
        frame.toolBar(List.of(add), List.of(remove, up, down, create, table, asText));
        MenuManager menu = new MenuManager();
        Stream.of(add, remove, up, down).forEach(menu::add);
        tree.control().setMenu(menu.createContextMenu(tree.control()));
        tree.control().addDisposeListener(event -> menu.dispose());
        add.command(Keys.ADD);
        remove.command(Keys.REMOVE);
        Keys.activate(Keys.ENTRIES, tree.control());
        // Adding a field moves the focus to its details, so the key must work there too.
        getSite().getService(IContextService.class).activateContext(Keys.ADDING);
        tree.control().addListener(SWT.DefaultSelection, event -> details.focusName());
    }

    /** A tool bar takes no focus, so its actions must first apply what has been typed. */
    private EditorAction action(String text, Runnable action) {
        return actions.add(text, () -> {
            details.commit();
            action.run();
        });
    }

    private EditorAction moveAction(String text, int direction, Supplier<Optional<String>> noSelection) {
        return action(
                        text,
                        () -> request(() -> new TypeChange.Edit(
                                text, TypeEdits.move(file, tree.selected().orElseThrow(), direction))))
                .disabledWhen(() -> noSelection
                        .get()
                        .or(() -> TypeEdits.whyNotMove(tree.selected().orElseThrow(), direction)
                                .map(RefusalDialogs::asSentence)));
    }

    private EditorAction typeAction(String text, BiConsumer<OpenProject, String> action) {
        return action(
                        text,
                        () -> attempt(() -> {
                            String type = documentType().orElseThrow().name();
                            OpenProject open = session.openProject();
                            if (!isDirty() && !TypeDocuments.areTypesHeldBack(open) || Operations.saveAll(open)) {
                                action.accept(open, type);
                            }
                        }))
                .disabledWhen(
                        () -> EditorAction.reasonIf(documentType().isEmpty(), "This file has no type of document."));
    }

    private void addMember() {
        EClassifier owner = owner().orElseThrow();
        request(() -> new TypeChange.Edit(add.getText(), TypeEdits.addMember(file, owner)));
        file.find(file.nameOf(owner))
                .map(TypeFile::membersOf)
                .filter(members -> !members.isEmpty())
                .ifPresent(members -> {
                    tree.select(members.get(members.size() - 1));
                    details.focusName();
                });
    }
}
