package org.inlay.ui.editor;

import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IPersistableElement;

/**
 * The input of a page in the editor area that shows no file.
 *
 * @param icon null for the icon that the page is declared with
 */
record PageInput(String name, ImageDescriptor icon, boolean isRestorable) implements IEditorInput, IPersistableElement {
    @Override
    public String getFactoryId() {
        return "org.inlay.ui.pageInput";
    }

    @Override
    public void saveState(IMemento state) {
        state.putString("name", name);
    }

    @Override
    public boolean exists() {
        return isRestorable;
    }

    @Override
    public ImageDescriptor getImageDescriptor() {
        return icon;
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public String getToolTipText() {
        return name;
    }

    @Override
    public IPersistableElement getPersistable() {
        return isRestorable ? this : null;
    }

    @Override
    public <T> T getAdapter(Class<T> kind) {
        return null;
    }
}
