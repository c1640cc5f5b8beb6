package org.inlay.ui;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.inlay.core.Constraints;
import org.inlay.core.Entry;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.ui.widgets.ResourceBrowser;

/** A dialog for choosing one resource by its picture, name or id. */
public final class ResourcePicker extends Dialog {
    private final OpenProject open;
    private final Predicate<ResourceType> types;
    private final String title;
    private Predicate<Entry> allowed;
    private ResourceBrowser browser;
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

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText(title);
        Composite area = (Composite) super.createDialogArea(parent);
        browser = new ResourceBrowser(
                area,
                ResourceBrowser.Place.PICKER,
                types,
                entry -> getShell().getDisplay().asyncExec(this::okPressed));
        browser.list().show(Optional.of(open));
        if (allowed != null) {
            browser.list().showOnly(allowed);
        }
        browser.searchField().setFocus();
        return area;
    }

    /** With nothing selected, chooses the first resource that passes the filter. */
    @Override
    protected void okPressed() {
        if (getShell() == null) {
            return; // both a double click and Enter have called this
        }
        if (browser.list().selection().isEmpty()) {
            browser.focusFirst();
        }
        chosen = browser.list().selection().stream().findFirst().map(Entry::ref);
        super.okPressed();
    }
}
