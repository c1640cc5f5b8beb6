package org.inlay.ui.widgets;

import java.util.List;
import java.util.function.Supplier;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DragSource;
import org.eclipse.swt.widgets.Control;

/** Lets resources be dragged out of a list or a tree, onto any canvas that accepts them. */
public final class ResourceDragSource {
    private ResourceDragSource() {}

    /** Makes a control the source of such drags, which carry the resources that are selected when they start. */
    public static void addTo(Control control, Supplier<List<?>> selection) {
        DragSource source = new DragSource(control, DND.DROP_COPY);
        source.setTransfer(LocalSelectionTransfer.getTransfer());
        source.addListener(DND.DragStart, event -> {
            event.doit = !selection.get().isEmpty();
            LocalSelectionTransfer.getTransfer().setSelection(new StructuredSelection(selection.get()));
        });
        // The control's own drag image is a whole row, which would hide the drop location.
        source.setDragSourceEffect(null);
    }
}
