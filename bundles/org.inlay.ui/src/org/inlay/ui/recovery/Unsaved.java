package org.inlay.ui.recovery;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.jface.text.IDocumentExtension4;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.ide.ResourceUtil;
import org.inlay.core.Document;
import org.inlay.core.files.FileChange;
import org.inlay.ui.OpenProject;
import org.inlay.ui.editor.DocumentEditor;

/**
 * What an editor holds that the files do not.
 *
 * @param asText whether it was typed into a text editor, and so need not be a readable document
 * @param changes from the files as the editor read them
 */
public record Unsaved(boolean asText, List<FileChange> changes) {
    /** Nothing for an editor of an unknown kind. */
    public static Optional<Unsaved> of(OpenProject open, IEditorPart editor) {
        if (editor instanceof DocumentEditor<?> graphical) {
            Document document = graphical.session().document();
            return document.isReadable() ? Optional.of(new Unsaved(false, document.changes())) : Optional.empty();
        }
        String path = open.pathOf(ResourceUtil.getFile(editor.getEditorInput()));
        return bufferOf(editor)
                .map(buffer -> new Unsaved(
                        true,
                        List.of(new FileChange(
                                path,
                                buffer.isSynchronized()
                                        ? open.project().folder().read(path)
                                        : Optional.empty(),
                                Optional.of(buffer.getDocument().get().getBytes(StandardCharsets.UTF_8))))));
    }

    /** The buffer of a text editor. */
    public static Optional<ITextFileBuffer> bufferOf(IEditorPart editor) {
        return Optional.of(editor)
                .filter(part -> !(part instanceof DocumentEditor))
                .map(part -> ResourceUtil.getFile(part.getEditorInput()))
                .map(file -> FileBuffers.getTextFileBufferManager()
                        .getTextFileBuffer(file.getFullPath(), LocationKind.IFILE));
    }

    /** A number that changes with each edit. */
    static long revisionOf(IEditorPart editor) {
        return editor instanceof DocumentEditor<?> graphical
                ? graphical.session().revision()
                : bufferOf(editor)
                        .map(buffer -> ((IDocumentExtension4) buffer.getDocument()).getModificationStamp())
                        .orElse(0L);
    }

    /** The texts that saving would write. */
    public Stream<byte[]> texts() {
        return changes.stream().flatMap(change -> change.after().stream());
    }
}
