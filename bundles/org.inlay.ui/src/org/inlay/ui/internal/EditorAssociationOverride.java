package org.inlay.ui.internal;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.content.IContentType;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.editors.text.EditorsUI;
import org.eclipse.ui.ide.IEditorAssociationOverride;
import org.eclipse.ui.ide.ResourceUtil;
import org.inlay.ui.OpenProjects;

/**
 * Corrects the editor that a file's extension alone would choose. A project's own types have no registered editor, and
 * a {@code .map} outside any Data folder is not Inlay's.
 */
public final class EditorAssociationOverride implements IEditorAssociationOverride {
    @Override
    public IEditorDescriptor overrideDefaultEditor(IEditorInput input, IContentType type, IEditorDescriptor editor) {
        IFile file = ResourceUtil.getFile(input);
        if (Display.getCurrent() == null || file == null) {
            return editor;
        }
        Optional<String> own = OpenProjects.containing(file)
                .flatMap(open -> open.project()
                        .index()
                        .inFile(open.pathOf(file))
                        .flatMap(entry -> open.project().document(entry.ref()))
                        .filter(document -> document.path().equals(open.pathOf(file)))
                        .map(document -> ProjectEditors.editorId(document.type())));
        boolean isMisled = own.isEmpty()
                && editor != null
                && editor.getId().startsWith("org.inlay.")
                && List.of(PlatformUI.getWorkbench().getEditorRegistry().getEditors(file.getName()))
                        .contains(editor);
        Optional<String> instead =
                isMisled ? Optional.of(EditorsUI.DEFAULT_TEXT_EDITOR_ID) : own.filter(ProjectEditors::isGeneric);
        return instead.map(PlatformUI.getWorkbench().getEditorRegistry()::findEditor)
                .orElse(editor);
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
