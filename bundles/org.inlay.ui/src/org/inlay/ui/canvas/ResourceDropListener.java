package org.inlay.ui.canvas;

import java.util.List;
import org.eclipse.gef.Request;
import org.eclipse.gef.dnd.AbstractTransferDropTargetListener;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.dnd.DND;

/** Turns a drag from the Resources view into a {@link DropRequest}. */
final class ResourceDropListener extends AbstractTransferDropTargetListener {
    private final PixelViewer viewer;

    ResourceDropListener(PixelViewer viewer) {
        super(viewer, LocalSelectionTransfer.getTransfer());
        this.viewer = viewer;
        setEnablementDeterminedByCommand(true);
    }

    @Override
    protected Request createTargetRequest() {
        return new DropRequest();
    }

    @Override
    protected void updateTargetRequest() {
        List<?> load = LocalSelectionTransfer.getTransfer().getSelection() instanceof IStructuredSelection selection
                ? List.of(selection.toArray())
                : List.of();
        ((DropRequest) getTargetRequest()).update(load, viewer.toCanvas(getDropLocation()), true);
    }

    @Override
    protected void handleDragOver() {
        getCurrentEvent().detail = DND.DROP_COPY;
        super.handleDragOver();
    }

    @Override
    protected void handleDrop() {
        // Otherwise the next Undo or Delete would go to the view in which the drag began.
        viewer.getControl().setFocus();
        updateTargetRequest();
        updateTargetEditPart();
        if (getTargetEditPart() != null && getCommand() instanceof ProjectDropCommand command) {
            viewer.getControl().getDisplay().asyncExec(command::execute);
        } else {
            super.handleDrop();
        }
    }
}
