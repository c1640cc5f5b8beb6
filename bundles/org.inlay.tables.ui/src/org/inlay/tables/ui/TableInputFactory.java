package org.inlay.tables.ui;

import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.ui.IElementFactory;
import org.eclipse.ui.IMemento;

/** Restores the input of a table after a restart. */
public final class TableInputFactory implements IElementFactory {
    static final String ID = "org.inlay.tables.ui.input";

    @Override
    public IAdaptable createElement(IMemento state) {
        String path = String.valueOf(state.getString("folder"));
        return ResourcesPlugin.getWorkspace().getRoot().findMember(path) instanceof IContainer folder
                ? new TableInput(
                        folder, String.valueOf(state.getString("type")), String.valueOf(state.getString("label")))
                : null;
    }
}
