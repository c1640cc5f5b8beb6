package org.inlay.types.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.PlatformUI;
import org.inlay.core.Names;
import org.inlay.core.ResourceType;
import org.inlay.core.ResourceTypes;
import org.inlay.types.TypeFile;
import org.inlay.types.TypePurpose;
import org.inlay.ui.OpenProject;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.editor.ModelLabels;
import org.inlay.ui.widgets.FormControls;
import org.inlay.ui.wizards.NewWizards;

/** Lists the project's own types, from where the user edits one or goes to its documents. */
final class TypesDialog extends Dialog {
    private static final int COLUMN_WIDTH = 195;

    /** @param type the name of the resource type, if the row is a type of document */
    private record Row(String label, String purpose, String path, Optional<String> type) {}

    private final OpenProject open;
    private final List<Button> documentButtons = new ArrayList<>();
    private TableViewer list;
    private Optional<Runnable> chosen = Optional.empty();

    TypesDialog(OpenProject open) {
        super(RefusalDialogs.shell());
        this.open = open;
    }

    /** Opens the dialog, and returns what the user chose to do. */
    Optional<Runnable> choose() {
        open();
        return chosen;
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText("Types");
        Composite area = (Composite) super.createDialogArea(parent);
        list = new TableViewer(area, SWT.BORDER | SWT.SINGLE | SWT.FULL_SELECTION);
        GridDataFactory.fillDefaults().grab(true, true).hint(600, 240).applyTo(list.getTable());
        list.getTable().setHeaderVisible(true);
        addColumn("Name", Row::label);
        addColumn("Is a", Row::purpose);
        addColumn("File", Row::path);
        list.setContentProvider(ArrayContentProvider.getInstance());
        list.setInput(
                TypeFile.allIn(open.project()).stream().flatMap(this::rowsOf).toList());
        list.getTable().setSelection(0);
        list.addSelectionChangedListener(event -> enableButtons());
        list.addDoubleClickListener(event -> okPressed());
        return area;
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        addButton(parent, "New Type…", () -> () -> {
            NewTypeWizard wizard = new NewTypeWizard();
            wizard.init(PlatformUI.getWorkbench(), StructuredSelection.EMPTY);
            NewWizards.open(wizard);
        });
        addDocumentButton(parent, "New Document…", TypeDocuments::create);
        addDocumentButton(parent, "Open Table", TypeDocuments::openTable);
        createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CLOSE_LABEL, false);
        createButton(parent, IDialogConstants.OK_ID, "Edit Type", true);
        enableButtons();
    }

    @Override
    protected void okPressed() {
        if (getShell() != null) { // both a double click and Enter may call this
            chosen = selected().map(row -> () -> TypeEditor.open(open, row.path()));
            super.okPressed();
        }
    }

    private void addDocumentButton(Composite parent, String text, BiConsumer<OpenProject, String> action) {
        documentButtons.add(addButton(parent, text, () -> {
            String type = selected().flatMap(Row::type).orElseThrow();
            return () -> action.accept(open, type);
        }));
    }

    private Button addButton(Composite parent, String text, Supplier<Runnable> action) {
        Button button = createButton(parent, IDialogConstants.CLIENT_ID + parent.getChildren().length, text, false);
        button.addListener(SWT.Selection, event -> {
            chosen = Optional.of(action.get());
            close();
        });
        return button;
    }

    private void enableButtons() {
        getButton(IDialogConstants.OK_ID).setEnabled(selected().isPresent());
        documentButtons.forEach(
                button -> button.setEnabled(selected().flatMap(Row::type).isPresent()));
    }

    private Optional<Row> selected() {
        return Optional.ofNullable((Row) list.getStructuredSelection().getFirstElement());
    }

    /** A file that has no type in use, perhaps since it is broken, still gets a row by which to open it. */
    private Stream<Row> rowsOf(String path) {
        ResourceTypes types = open.project().types();
        List<Row> rows = TypeFile.savedModel(open.project(), path).stream()
                .flatMap(model -> model.getEClassifiers().stream())
                .flatMap(each -> each instanceof EClass eClass && !eClass.isAbstract()
                        ? TypePurpose.of(types, eClass).stream()
                                .map(purpose -> new Row(
                                        ModelLabels.of(eClass),
                                        purpose.label(),
                                        path,
                                        types.of(eClass).map(ResourceType::name)))
                        : Stream.empty())
                .toList();
        return rows.isEmpty() ? Stream.of(new Row(Names.stem(path), "", path, Optional.empty())) : rows.stream();
    }

    private void addColumn(String title, Function<Row, String> text) {
        FormControls.addColumn(list, title, COLUMN_WIDTH, text);
    }
}
