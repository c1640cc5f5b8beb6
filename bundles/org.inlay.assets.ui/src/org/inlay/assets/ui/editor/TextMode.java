package org.inlay.assets.ui.editor;

import java.util.Optional;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBufferManager;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.TextViewer;
import org.eclipse.jface.text.TextViewerUndoManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.ui.canvas.BaseEditPart;

/**
 * The editor mode for a text, which is edited in place. It uses the platform's file buffer, shared with any text editor
 * on the same file.
 */
final class TextMode extends AssetEditorMode {
    private static final int UNDO_STEPS = 200;
    private static final int MARGIN = 12;

    private final ITextFileBufferManager buffers = FileBuffers.getTextFileBufferManager();
    private final Optional<ITextFileBuffer> buffer;
    private final Optional<TextViewer> viewer;

    TextMode(AssetEditor editor) {
        super(editor);
        // A file that is not valid UTF-8 gets no buffer, since saving would lose its invalid bytes.
        buffer = unlessRefused(() -> sources.text(asset)).flatMap(text -> unlessRefused(this::connect));
        viewer = buffer.map(this::createViewer);
    }

    @Override
    void createDetails(Composite row) {
        // The text is all that there is to edit.
    }

    @Override
    BaseEditPart<?> createContents() {
        return new GalleryEditPart(
                this,
                () -> {
                    sources.text(asset);
                    throw Refusal.of("close this editor and open it again to edit the text");
                },
                (section, index) -> {});
    }

    @Override
    String refreshDetails() {
        return buffer.map(ITextFileBuffer::getDocument)
                .map(text -> Wording.count(text.get().lines().count(), "line") + ", "
                        + Wording.count(text.get().codePoints().count(), "character"))
                .orElse("");
    }

    @Override
    String hint() {
        return "Saving writes the text to its source file.";
    }

    @Override
    Optional<Control> canvasReplacement() {
        return viewer.map(TextViewer::getControl);
    }

    @Override
    Optional<ITextFileBuffer> textBuffer() {
        return buffer;
    }

    @Override
    void dispose() {
        viewer.map(TextViewer::getControl).ifPresent(Control::dispose);
        try {
            if (buffer.isPresent()) {
                buffers.disconnect(buffer.get().getLocation(), LocationKind.IFILE, null);
            }
        } catch (CoreException e) {
            ILog.of(TextMode.class).log(e.getStatus());
        }
    }

    private ITextFileBuffer connect() {
        IFile file = editor.session().openProject().file(sources.path(asset));
        try {
            file.refreshLocal(IResource.DEPTH_ZERO, null);
            buffers.connect(file.getFullPath(), LocationKind.IFILE, null);
        } catch (CoreException e) {
            throw Refusal.of(e.getMessage());
        }
        return buffers.getTextFileBuffer(file.getFullPath(), LocationKind.IFILE);
    }

    private TextViewer createViewer(ITextFileBuffer text) {
        TextViewer created = new TextViewer(editor.frame().body(), SWT.MULTI | SWT.WRAP | SWT.V_SCROLL);
        created.setDocument(text.getDocument());
        created.setUndoManager(new TextViewerUndoManager(UNDO_STEPS));
        created.getUndoManager().connect(created);
        StyledText widget = created.getTextWidget();
        widget.setData(created);
        widget.setFont(JFaceResources.getTextFont());
        widget.setMargins(MARGIN, MARGIN, MARGIN, MARGIN);
        // Deferred until the buffer has updated its dirty state.
        created.addTextListener(event -> editor.session().openProject().runLater(() -> {
            if (!widget.isDisposed()) {
                editor.modeChanged();
            }
        }));
        return created;
    }
}
