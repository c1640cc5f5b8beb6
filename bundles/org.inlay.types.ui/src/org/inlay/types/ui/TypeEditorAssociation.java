package org.inlay.types.ui;

import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.content.IContentType;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IEditorAssociationOverride;
import org.eclipse.ui.ide.ResourceUtil;
import org.inlay.types.TypeFile;
import org.inlay.ui.OpenProjects;

/**
 * Opens the metamodels in a Data folder with the type editor, and leaves all others to whatever Eclipse has for them.
 */
public final class TypeEditorAssociation implements IEditorAssociationOverride {
    @Override
    public IEditorDescriptor overrideDefaultEditor(IEditorInput input, IContentType type, IEditorDescriptor editor) {
        IFile file = ResourceUtil.getFile(input);
        return Display.getCurrent() != null
                        && file != null
                        && TypeFile.EXTENSION.equalsIgnoreCase(file.getFileExtension())
                        && OpenProjects.containing(file).isPresent()
                ? PlatformUI.getWorkbench().getEditorRegistry().findEditor(TypeEditor.ID)
                : editor;
    }

    @Override
    public IEditorDescriptor overrideDefaultEditor(String fileName, IContentType type, IEditorDescriptor editor) {
        return editor;
    }

    @Override
    public IEditorDescriptor[] overrideEditors(IEditorInput input, IContentType type, IEditorDescriptor[] editors) {
        return editors;
    }

    @Override
    public IEditorDescriptor[] overrideEditors(String fileName, IContentType type, IEditorDescriptor[] editors) {
        return editors;
    }
}
