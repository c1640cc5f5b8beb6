package org.inlay.ui.editor;

import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.ui.IElementFactory;
import org.eclipse.ui.IMemento;

/**
 * Restores the input of a {@link ReadOnlyEditorPage}.
 *
 * @noreference Only the workbench uses this class.
 */
public final class PageInputFactory implements IElementFactory {
    @Override
    public IAdaptable createElement(IMemento state) {
        return new PageInput(String.valueOf(state.getString("name")), null, true);
    }
}
