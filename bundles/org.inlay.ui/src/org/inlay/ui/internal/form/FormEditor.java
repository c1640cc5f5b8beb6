package org.inlay.ui.internal.form;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Control;
import org.inlay.core.Findings;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.editor.DocumentEditor;
import org.inlay.ui.editor.EditorFrame;
import org.inlay.ui.editor.ModelLabels;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.FormControls;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Keys;

/** Shows what a document contains as a tree, and beside it a form for the selected object. */
public final class FormEditor extends DocumentEditor<EObject> {
    public static final String ID = "org.inlay.ui.formEditor";

    private static final int TREE_WIDTH = 280;
    private static final int CHILD_LEVELS = 3;

    private TreeViewer tree;
    private ScrolledComposite details;
    private FormEdits edits;
    private EditorFrame frame;
    private Optional<EObject> root = Optional.empty();
    private Optional<ObjectForm> form = Optional.empty();

    public FormEditor() {
        super(EObject.class);
    }

    @Override
    protected Control createBody(EditorFrame parts) {
        frame = parts;
        edits = new FormEdits(session(), this::reveal);
        tree = new TreeViewer(frame.body(), SWT.BORDER | SWT.SINGLE | SWT.V_SCROLL | SWT.H_SCROLL);
        GridDataFactory.fillDefaults().grab(false, true).hint(TREE_WIDTH, 1).applyTo(tree.getControl());
        tree.setUseHashlookup(true);
        tree.setContentProvider(new Contents());
        tree.setLabelProvider(LabelProvider.createTextProvider(object -> labelOf((EObject) object)));
        tree.setInput(this);
        tree.addSelectionChangedListener(event -> {
            showForm();
            update();
        });
        details = FormControls.scroller(frame.body());
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(details);
        getSite().setSelectionProvider(tree);
        addActions();
        setTitleImage(Icons.image(Icons.of(session().document().type())));
        return tree.getControl();
    }

    @Override
    protected void load(Optional<EObject> model) {
        String place = selectedObject().map(ModelAnnotations::pathOf).orElse("");
        root = model;
        tree.refresh();
        tree.expandToLevel(CHILD_LEVELS);
        model.map(found -> ModelAnnotations.objects(found).stream()
                        .filter(object -> ModelAnnotations.pathOf(object).equals(place))
                        .findFirst()
                        .orElse(found))
                .ifPresent(this::reveal);
        showForm();
    }

    @Override
    protected void refreshBody() {
        tree.refresh();
        if (selectedObject().isEmpty()) {
            root.ifPresent(this::reveal);
        }
        showForm();
    }

    @Override
    protected void refreshControls() {
        form.ifPresent(ObjectForm::refresh);
    }

    @Override
    protected Optional<EObject> selectedObject() {
        return Optional.ofNullable((EObject) tree.getStructuredSelection().getFirstElement());
    }

    @Override
    protected String hint() {
        return "Select an entry on the left, and edit it on the right. Enter sets a value.";
    }

    @Override
    protected Optional<String> warningText() {
        return selectedObject()
                .flatMap(object -> Findings.in(session().document()).within(object).stream()
                        .findFirst())
                .map(problem -> RefusalDialogs.asSentence(problem.message()));
    }

    @Override
    public void reveal(EObject object) {
        tree.refresh();
        tree.setSelection(new StructuredSelection(object), true);
    }

    @Override
    public List<?> selectedResources() {
        return form.flatMap(ObjectForm::focusedReference)
                .<List<?>>map(List::of)
                .orElse(selectedObject().stream().toList());
    }

    private void addActions() {
        Supplier<Optional<String>> notInList = () -> EditorAction.reasonIf(
                selectedObject().filter(FormEdits::isInList).isEmpty(), "Select an entry of a list first.");
        EditorAction add = actions()
                .add("Add After", () -> onSelected(edits::addAfter))
                .icon(Icons.of("add"))
                .hint("Add an entry after the selected one")
                .disabledWhen(notInList);
        EditorAction remove = actions()
                .add("Remove", () -> onSelected(edits::remove))
                .icon(Icons.of("delete"))
                .hint("Remove the selected entry")
                .disabledWhen(() -> EditorAction.reasonIf(
                        selectedObject().map(EObject::eContainer).isEmpty(), "Select an entry first."));
        EditorAction up = actions()
                .add("Move Up", () -> onSelected(object -> edits.shift(object, -1)))
                .icon(Icons.of("up"))
                .disabledWhen(() -> notInList.get().or(() -> whyNotShift(-1)));
        EditorAction down = actions()
                .add("Move Down", () -> onSelected(object -> edits.shift(object, 1)))
                .icon(Icons.of("down"))
                .disabledWhen(() -> notInList.get().or(() -> whyNotShift(1)));
        frame.toolBar(add, remove, up, down);
        Stream.of(add, remove, up, down).forEach(frame.menu()::add);
        EntryActions.contribute(this, actions(), frame);
        add.command(Keys.ADD);
        remove.command(Keys.REMOVE);
        Keys.activate(Keys.ENTRIES, tree.getControl());
    }

    private Optional<String> whyNotShift(int direction) {
        EObject object = selectedObject().orElseThrow();
        List<?> list = ModelAnnotations.values(object.eContainer(), object.eContainmentFeature());
        int next = list.indexOf(object) + direction;
        return EditorAction.reasonIf(next < 0 || next >= list.size(), "It is at that end already.");
    }

    private void onSelected(Consumer<EObject> action) {
        runAction(() -> selectedObject().ifPresent(action));
    }

    /** Shows the selected object's form. Reuses the current form if its controls fit, which keeps the focus. */
    private void showForm() {
        Optional<EObject> object = selectedObject();
        if (form.isEmpty() || object.isEmpty() || !form.get().fits(object.get())) {
            form.ifPresent(old -> old.control().dispose());
            form = object.map(found -> new ObjectForm(details, this, edits, found, feature -> true, false));
            details.setContent(form.map(ObjectForm::control).orElse(null));
            form.ifPresent(fresh -> details.setMinHeight(fresh.control().computeSize(SWT.DEFAULT, SWT.DEFAULT).y));
        }
    }

    private String labelOf(EObject object) {
        if (ModelLabels.isWrittenByKind(object)) {
            return ModelLabels.of(session().project(), object);
        }
        String own = ModelLabels.of(session().project(), object);
        String kind = ModelLabels.of(
                object.eContainer() == null || FormEdits.isInList(object)
                        ? object.eClass()
                        : object.eContainmentFeature());
        return own.equals(ModelLabels.of(object.eClass())) ? kind : kind + ": " + own;
    }

    private final class Contents implements ITreeContentProvider {
        @Override
        public Object[] getElements(Object input) {
            return root.stream().toArray();
        }

        @Override
        public Object[] getChildren(Object object) {
            return ((EObject) object)
                    .eContents().stream()
                            .filter(child -> ModelAnnotations.isAuthored(child.eContainmentFeature()))
                            .toArray();
        }

        @Override
        public Object getParent(Object object) {
            return object instanceof EObject child ? child.eContainer() : null;
        }

        @Override
        public boolean hasChildren(Object object) {
            return getChildren(object).length > 0;
        }
    }
}
