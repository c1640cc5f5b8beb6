package org.inlay.ui.internal.form;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.LocalReferences;
import org.inlay.core.Names;
import org.inlay.core.internal.model.LocalNames;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.editor.ModelLabels;

/** A dialog for choosing the target of a reference within a document. Typing narrows its list. */
final class LocalTargetPicker extends Dialog {
    private final String title;
    private final List<EObject> candidates;
    private TableViewer list;
    private Optional<EObject> chosen = Optional.empty();

    private LocalTargetPicker(String title, List<EObject> candidates) {
        super(RefusalDialogs.shell());
        this.title = title;
        this.candidates = candidates;
    }

    /**
     * Opens the dialog. Returns empty if the user cancels.
     *
     * @throws Refusal if there is nothing to choose
     */
    static Optional<EObject> pick(EObject holder, EReference reference) {
        List<EObject> candidates = LocalReferences.candidates(holder, reference);
        if (candidates.isEmpty()) {
            throw Refusal.of("this document has no " + LocalNames.nounFor(reference.getEReferenceType())
                    + " with a name; add one first");
        }
        LocalTargetPicker picker = new LocalTargetPicker("Choose " + ModelLabels.of(reference), candidates);
        return picker.open() == OK ? picker.chosen : Optional.empty();
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText(title);
        Composite area = (Composite) super.createDialogArea(parent);
        Text filter = WidgetFactory.text(SWT.BORDER)
                .message("Name")
                .layoutData(GridDataFactory.fillDefaults().create())
                .create(area);
        list = new TableViewer(area, SWT.BORDER | SWT.SINGLE | SWT.FULL_SELECTION);
        GridDataFactory.fillDefaults().grab(true, true).hint(300, 300).applyTo(list.getControl());
        list.setContentProvider(ArrayContentProvider.getInstance());
        list.setLabelProvider(LabelProvider.createTextProvider(target -> LocalReferences.nameOf((EObject) target)));
        list.addDoubleClickListener(event -> okPressed());
        filter.addModifyListener(event -> show(filter.getText()));
        filter.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ARROW_DOWN) {
                list.getControl().setFocus();
            }
        });
        show("");
        return area;
    }

    @Override
    protected void okPressed() {
        chosen = Optional.ofNullable((EObject) list.getStructuredSelection().getFirstElement());
        chosen.ifPresent(target -> super.okPressed());
    }

    /** Lists the names that hold the typed text. One that equals it comes first, so that Enter chooses that. */
    private void show(String typed) {
        String key = Names.key(typed.strip());
        list.setInput(candidates.stream()
                .filter(target -> keyOf(target).contains(key))
                .sorted(Comparator.comparing(target -> !keyOf(target).equals(key)))
                .toList());
        list.getTable().setSelection(0);
    }

    private static String keyOf(EObject target) {
        return Names.key(LocalReferences.nameOf(target));
    }
}
