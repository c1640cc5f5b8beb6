package org.inlay.tables.ui;

import org.eclipse.core.resources.IContainer;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IPersistableElement;
import org.inlay.ui.widgets.Icons;

/** Names the table of one type in one Data folder. */
record TableInput(IContainer folder, String type, String label) implements IEditorInput {
    @Override
    public boolean exists() {
        return false;
    }

    @Override
    public ImageDescriptor getImageDescriptor() {
        return Icons.of(TableInput.class, "table");
    }

    @Override
    public String getName() {
        return label;
    }

    @Override
    public String getToolTipText() {
        return label + " as a table";
    }

    @Override
    public IPersistableElement getPersistable() {
        return null;
    }

    /** Adapts to the folder, so that the editor closes with the project. */
    @Override
    public <T> T getAdapter(Class<T> kind) {
        return kind == IContainer.class ? kind.cast(folder) : null;
    }
}
