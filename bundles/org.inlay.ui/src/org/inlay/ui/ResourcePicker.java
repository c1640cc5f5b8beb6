package org.inlay.ui;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.Constraints;
import org.inlay.core.Entry;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.ui.widgets.ResourceList;

/** A dialog for choosing one resource by its picture, name or id. */
public final class ResourcePicker extends org.eclipse.jface.dialogs.Dialog {
    private final OpenProject open;
    private final Predicate<ResourceType> types;
    private final String title;
    private Predicate<Entry> allowed;
    private ResourceList list;
    private Optional<Ref> chosen = Optional.empty();

    private ResourcePicker(OpenProject open, Predicate<ResourceType> types, String title) {
        super(RefusalDialogs.shell());
        this.open = open;
        this.types = types;
        this.title = title;
    }

    /** Opens the dialog for one type. Returns empty if the user cancels. */
    public static Optional<Ref> pick(OpenProject open, String type, String title) {
        return pick(open, listed -> listed.name().equals(type), title);
    }

    /** Opens the dialog for all types that pass a test. Returns empty if the user cancels. */
    public static Optional<Ref> pick(OpenProject open, Predicate<ResourceType> types, String title) {
        ResourcePicker picker = new ResourcePicker(open, types, title);
        return picker.open() == OK ? picker.chosen : Optional.empty();
    }

    /** Opens the dialog with the resources to which a reference may lead. */
    public static Optional<Ref> pick(OpenProject open, EReference reference, String title) {
        ResourcePicker picker = new ResourcePicker(
                open, type -> Constraints.accepts(open.project().types(), reference, type), title);
        if (!Constraints.kinds(reference).isEmpty()) {
            picker.allowed = BackgroundWork.compute(
                    title,
                    monitor -> Constraints.targets(open.copy(), reference).collect(Collectors.toSet()))::contains;
        }
        return picker.open() == OK ? picker.chosen : Optional.empty();
    }

    /** Adds a list of resources, under a field that filters it, to a grid of one column. */
    public static ResourceList searchableList(
            Composite area, OpenProject open, Predicate<ResourceType> types, Consumer<Entry> opener) {
        Text filter = WidgetFactory.text(SWT.BORDER)
                .message("Name or #id")
                .layoutData(GridDataFactory.fillDefaults().create())
                .create(area);
        ResourceList list = new ResourceList(area, types, opener);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(340, 380)
                .applyTo(list.viewer().getControl());
        list.show(Optional.of(open));
        filter.addModifyListener(event -> list.filter(filter.getText()));
        filter.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ARROW_DOWN) {
                list.focusFirst();
            }
        });
        return list;
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText(title);
        Composite area = (Composite) super.createDialogArea(parent);
        list = searchableList(
                area, open, types, entry -> getShell().getDisplay().asyncExec(this::okPressed));
        if (allowed != null) {
            list.showOnly(allowed);
        }
        return area;
    }

    /** With nothing selected, chooses the first resource that passes the filter. */
    @Override
    protected void okPressed() {
        if (getShell() == null) {
            return; // both a double click and Enter have called this
        }
        if (list.selection().isEmpty()) {
            list.focusFirst();
        }
        chosen = list.selection().stream().findFirst().map(Entry::ref);
        super.okPressed();
    }
}
