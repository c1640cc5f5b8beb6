package org.inlay.tables.ui;

import java.util.Optional;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IPersistableElement;
import org.inlay.core.Settings;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.widgets.Icons;

/** Names the table of one type in one Data folder. */
record TableInput(IContainer folder, String type, String label) implements IEditorInput, IPersistableElement {
    Optional<OpenProject> project() {
        return OpenProjects.containing(folder.getFile(IPath.forPosix(Settings.FILE)));
    }

    @Override
    public String getFactoryId() {
        return TableInputFactory.ID;
    }

    @Override
    public void saveState(IMemento state) {
        state.putString("folder", folder.getFullPath().toString());
        state.putString("type", type);
        state.putString("label", label);
    }

    @Override
    public boolean exists() {
        return project().flatMap(open -> open.project().types().find(type)).isPresent();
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
        return this;
    }

    /** Adapts to the folder, so that the editor closes with the project. */
    @Override
    public <T> T getAdapter(Class<T> kind) {
        return kind == IContainer.class ? kind.cast(folder) : null;
    }
}
