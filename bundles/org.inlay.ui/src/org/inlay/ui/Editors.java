package org.inlay.ui;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.editors.text.EditorsUI;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.statushandlers.StatusManager;
import org.eclipse.ui.texteditor.ITextEditor;
import org.inlay.core.Document;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Location;
import org.inlay.ui.editor.DocumentEditor;
import org.inlay.ui.internal.ProjectEditors;
import org.inlay.ui.internal.form.FormEditor;

/** Opens resources in their editors, and finds the editors of a project. */
public final class Editors {
    private Editors() {}

    /** Opens the document that holds a resource, and shows the resource. */
    public static Optional<IEditorPart> open(OpenProject open, Ref ref) {
        Project project = open.project();
        Optional<Entry> entry = project.index().find(ref);
        Optional<IEditorPart> editor = entry.flatMap(found -> {
            Ref document = project.types().documentOf(found.ref());
            return ProjectEditors.all(open)
                    .filter(part -> part instanceof DocumentEditor<?> candidate
                            && candidate.ref().equals(document))
                    .findFirst()
                    .map(Editors::activate)
                    .or(() -> open(
                            open.file(found.file()),
                            ProjectEditors.editorId(project.types().get(document.type()))));
        });
        editor.filter(DocumentEditor.class::isInstance)
                .filter(part -> project.types().get(ref.type()).isPart())
                .ifPresent(part -> project.resolve(ref).ifPresent(((DocumentEditor<?>) part)::reveal));
        return editor;
    }

    /** Opens the document of a file, and reveals the object at a location in its saved text. */
    public static void openAt(OpenProject open, Location location) {
        Optional<Ref> ref = open.project().index().inFile(location.file()).map(Entry::ref);
        if (ref.flatMap(found -> open(open, found)).orElse(null) instanceof DocumentEditor<?> editor) {
            editor.reveal(location);
        } else {
            openAsText(open, location);
        }
    }

    /** Opens a document in the form editor, which can edit all that a metamodel allows. */
    public static void openAsForm(OpenProject open, Document document) {
        open(open.file(document.path()), FormEditor.ID);
    }

    /** Opens a file as text, at a line. */
    public static Optional<IEditorPart> openAsText(OpenProject open, Location location) {
        Optional<IEditorPart> opened = open(open.file(location.file()), EditorsUI.DEFAULT_TEXT_EDITOR_ID);
        opened.map(part -> Adapters.adapt(part, ITextEditor.class)).ifPresent(editor -> {
            try {
                editor.selectAndReveal(
                        editor.getDocumentProvider()
                                .getDocument(editor.getEditorInput())
                                .getLineOffset(location.line() - 1),
                        0);
            } catch (BadLocationException e) {
                editor.selectAndReveal(0, 0); // the text has unsaved changes
            }
        });
        return opened;
    }

    /** The editors with unsaved changes to the documents that a change set touches. */
    public static List<IEditorPart> unsaved(OpenProject open, ChangeSet changes) {
        return ProjectEditors.unsaved(
                open,
                changes.paths().stream()
                        .flatMap(path -> ProjectEditors.filesOfDocument(open, path))
                        .collect(Collectors.toSet())::contains);
    }

    private static IEditorPart activate(IEditorPart editor) {
        editor.getSite().getPage().activate(editor);
        return editor;
    }

    private static Optional<IEditorPart> open(IFile file, String editorId) {
        try {
            if (!file.isSynchronized(IResource.DEPTH_ZERO)) {
                file.refreshLocal(IResource.DEPTH_ZERO, null);
            }
            return Optional.ofNullable(WorkbenchParts.page()
                    .openEditor(
                            new FileEditorInput(file),
                            editorId,
                            true,
                            IWorkbenchPage.MATCH_INPUT | IWorkbenchPage.MATCH_ID));
        } catch (CoreException e) {
            StatusManager.getManager().handle(e.getStatus(), StatusManager.SHOW | StatusManager.LOG);
            return Optional.empty();
        }
    }
}
