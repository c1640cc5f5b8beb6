package org.inlay.ui.internal.recovery;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jface.text.IDocumentExtension4;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.ide.ResourceUtil;
import org.inlay.core.Document;
import org.inlay.core.files.FileChange;
import org.inlay.ui.OpenProject;
import org.inlay.ui.editor.DocumentEditor;
import org.inlay.ui.editor.DocumentSession;

/**
 * An editor's unsaved changes.
 *
 * @param asText whether they were typed into a text editor, and so need not form a readable document
 * @param changes relative to the files as the editor read them
 */
public record UnsavedWork(boolean asText, List<FileChange> changes) {
    /** The session or text buffer that holds unsaved work. Editors that share one have equal holders. */
    sealed interface Holder {
        /** A number that changes with each edit. */
        long revision();

        Optional<UnsavedWork> work(OpenProject open);
    }

    private record SessionHolder(DocumentSession session) implements Holder {
        @Override
        public long revision() {
            return session.revision();
        }

        @Override
        public Optional<UnsavedWork> work(OpenProject open) {
            return Optional.of(session.document())
                    .filter(Document::isReadable)
                    .map(document -> new UnsavedWork(false, document.changes()));
        }
    }

    private record TextBufferHolder(ITextFileBuffer buffer) implements Holder {
        @Override
        public long revision() {
            return ((IDocumentExtension4) buffer.getDocument()).getModificationStamp();
        }

        @Override
        public Optional<UnsavedWork> work(OpenProject open) {
            String path = open.pathOf(ResourcesPlugin.getWorkspace().getRoot().getFile(buffer.getLocation()));
            return Optional.of(new UnsavedWork(
                    true,
                    List.of(new FileChange(
                            path,
                            buffer.isSynchronized() ? open.project().folder().read(path) : Optional.empty(),
                            Optional.of(buffer.getDocument().get().getBytes(StandardCharsets.UTF_8))))));
        }
    }

    /** Returns the unsaved work on the editor's own file, or empty for an unknown kind of editor. */
    public static Optional<UnsavedWork> of(OpenProject open, IEditorPart editor) {
        return holdersOf(editor).findFirst().flatMap(holder -> holder.work(open));
    }

    static Stream<Holder> holdersOf(IEditorPart editor) {
        return editor instanceof DocumentEditor<?> graphical
                ? Stream.concat(
                        Stream.of(new SessionHolder(graphical.session())),
                        graphical.attachedText().filter(ITextFileBuffer::isDirty).map(TextBufferHolder::new).stream())
                : bufferOf(editor).<Holder>map(TextBufferHolder::new).stream();
    }

    /** The buffer of a text editor. */
    public static Optional<ITextFileBuffer> bufferOf(IEditorPart editor) {
        return Optional.of(editor)
                .filter(part -> !(part instanceof DocumentEditor))
                .map(part -> ResourceUtil.getFile(part.getEditorInput()))
                .map(file -> FileBuffers.getTextFileBufferManager()
                        .getTextFileBuffer(file.getFullPath(), LocationKind.IFILE));
    }

    /** The texts that saving would write. */
    public Stream<byte[]> texts() {
        return changes.stream().flatMap(change -> change.after().stream());
    }
}
