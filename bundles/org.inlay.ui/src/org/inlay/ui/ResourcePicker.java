package org.inlay.ui;

import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.Entry;
import org.inlay.core.Ref;
import org.inlay.ui.widgets.ResourceList;

/** A dialog for choosing one resource of a type by its picture, name or id. */
public final class ResourcePicker extends org.eclipse.jface.dialogs.Dialog {
    private final OpenProject open;
    private final String type;
    private final String title;
    private ResourceList list;
    private Optional<Ref> chosen = Optional.empty();

    private ResourcePicker(OpenProject open, String type, String title) {
        super(Refusals.shell());
        this.open = open;
        this.type = type;
        this.title = title;
    }

    /** Nothing if the user cancels. */
    public static Optional<Ref> pick(OpenProject open, String type, String title) {
        ResourcePicker picker = new ResourcePicker(open, type, title);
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
                .message("Name or #id")
                .layoutData(GridDataFactory.fillDefaults().create())
                .create(area);
        list = new ResourceList(
                area,
                listed -> listed.name().equals(type),
                entry -> getShell().getDisplay().asyncExec(this::okPressed));
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(340, 420)
                .applyTo(list.viewer().getControl());
        list.show(Optional.of(open));
        filter.addModifyListener(event -> list.filter(filter.getText()));
        filter.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ARROW_DOWN) {
                list.focusFirst();
            }
        });
        return area;
    }

    /** With nothing selected, it takes the first that passes the filter. */
    @Override
    protected void okPressed() {
        if (getShell() == null) {
            return; // a double click and Enter have both asked
        }
        if (list.selection().isEmpty()) {
            list.focusFirst();
        }
        chosen = list.selection().stream().findFirst().map(Entry::ref);
        super.okPressed();
    }
}
