package org.inlay.types.ui;

import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.eclipse.core.commands.operations.IUndoContext;
import org.eclipse.core.commands.operations.IUndoableOperation;
import org.eclipse.core.commands.operations.OperationHistoryFactory;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.inlay.core.problems.Refusal;
import org.inlay.types.TypeChange;
import org.inlay.types.TypeFile;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;

/**
 * The unsaved text of a metamodel, and its history. The text is the platform's file buffer, so a text editor on the
 * same file shows the same changes, and they are recovered after a crash.
 */
final class TypeSession implements IDocumentListener {
    /**
     * One step of the history.
     *
     * @param operation the refactoring that made the step, if it changed the saved files
     */
    private record Step(String label, String before, String after, Optional<IUndoableOperation> operation) {}

    private final OpenProject open;
    private final IFile file;
    private final ITextFileBuffer buffer;
    private final IDocument document;
    private final Runnable listener;
    private final Deque<Step> done = new ArrayDeque<>();
    private final Deque<Step> undone = new ArrayDeque<>();

    /** The text that the history leads to. */
    private String known;

    private String saved;
    private boolean isChanging;
    private boolean isClosed;

    /** @param listener called after the text has changed elsewhere */
    TypeSession(OpenProject open, IFile file, Runnable listener) throws CoreException {
        this.open = open;
        this.file = file;
        this.listener = listener;
        file.refreshLocal(IResource.DEPTH_ZERO, null);
        FileBuffers.getTextFileBufferManager().connect(file.getFullPath(), LocationKind.IFILE, null);
        buffer = FileBuffers.getTextFileBufferManager().getTextFileBuffer(file.getFullPath(), LocationKind.IFILE);
        document = buffer.getDocument();
        buffer.requestSynchronizationContext();
        document.addDocumentListener(this);
        known = text();
    }

    OpenProject openProject() {
        return open;
    }

    String path() {
        return open.pathOf(file);
    }

    boolean isDirty() {
        return buffer.isDirty();
    }

    /** @throws Refusal with the problems, if the text is no usable metamodel */
    TypeFile load() {
        return new TypeFile(open.project().folder(), path(), text().getBytes(charset()));
    }

    /** Makes an edit or, once the user has confirmed it, runs a refactoring. */
    void apply(TypeChange change) {
        if (change instanceof TypeChange.Migration && !Operations.saveAll(open)) {
            return;
        }
        String before = text();
        changing(() -> {
            if (change instanceof TypeChange.Edit edit) {
                setText(new String(edit.result().bytes(), charset()));
                record(edit.label(), before, Optional.empty());
            } else if (change instanceof TypeChange.Migration migration && new MigrationPage(open, migration).run()) {
                reload();
                record(
                        migration.label(),
                        before,
                        Optional.ofNullable(history().getUndoOperation(Operations.undoContext())));
            }
        });
    }

    /** The label of the step that Undo, or else Redo, would take. */
    Optional<String> nextStep(boolean isUndo) {
        return Optional.ofNullable((isUndo ? done : undone).peek()).map(Step::label);
    }

    /** @throws Refusal if the step is a refactoring that can no longer be undone or redone */
    void takeStep(boolean isUndo) {
        Step step = (isUndo ? done : undone).peek();
        if (step == null) {
            return;
        }
        changing(() -> {
            if (step.operation().isPresent()) {
                takeOperation(step.operation().get(), isUndo);
            } else {
                setText(isUndo ? step.before() : step.after());
            }
            (isUndo ? undone : done).push((isUndo ? done : undone).pop());
        });
    }

    /** Saves the text. If the file has changed on disk meanwhile, the user is asked first. */
    void save() {
        String question = file.getName() + " has changed on disk since you began to edit it. Overwrite it?";
        if (buffer.isSynchronized() || RefusalDialogs.confirm("Changed on Disk", question, "Overwrite")) {
            try {
                buffer.commit(null, true);
            } catch (CoreException e) {
                throw Refusal.of(e.getMessage());
            }
            open.refresh(List.of(path()));
        }
    }

    void close() {
        isClosed = true;
        document.removeDocumentListener(this);
        buffer.releaseSynchronizationContext();
        try {
            FileBuffers.getTextFileBufferManager().disconnect(file.getFullPath(), LocationKind.IFILE, null);
        } catch (CoreException e) {
            ILog.of(TypeSession.class).log(e.getStatus());
        }
    }

    @Override
    public void documentAboutToBeChanged(DocumentEvent event) {
        if (!buffer.isDirty()) {
            saved = isChanging ? text() : null;
        }
    }

    @Override
    public void documentChanged(DocumentEvent event) {
        open.runLater(() -> {
            if (!isChanging && !text().equals(known)) {
                known = text();
                done.clear();
                undone.clear();
                listener.run();
            }
        });
    }

    private void takeOperation(IUndoableOperation operation, boolean isUndo) {
        IUndoContext context = Operations.undoContext();
        if (operation
                != (isUndo ? history().getUndoOperation(context) : history().getRedoOperation(context))) {
            throw Refusal.of("other files have been changed since; undo that in the Resources view first");
        }
        if (isDirty()) {
            save(); // later edits were saved, and have been undone only here
        }
        try {
            IStatus status =
                    isUndo ? history().undo(context, null, null) : history().redo(context, null, null);
            if (!status.isOK()) {
                throw Refusal.of("the documents have changed since, so that step cannot be taken");
            }
        } catch (ExecutionException e) {
            throw Refusal.of(e.getMessage());
        }
        open.refreshAll();
        reload();
    }

    private void changing(Runnable change) {
        isChanging = true;
        try {
            change.run();
        } finally {
            isChanging = false;
            known = text();
        }
    }

    private void record(String label, String before, Optional<IUndoableOperation> operation) {
        if (!text().equals(before)) {
            done.push(new Step(label, before, text(), operation));
            undone.clear();
        }
    }

    private void setText(String text) {
        if (!text.equals(text())) {
            document.set(text);
            if (text.equals(saved)) {
                reload();
            }
        }
    }

    private void reload() {
        try {
            if (!isClosed) { // a refactoring that deletes the file closes its editor
                buffer.revert(null);
            }
        } catch (CoreException e) {
            throw Refusal.of(e.getMessage());
        }
    }

    private String text() {
        return document.get();
    }

    private Charset charset() {
        return Charset.forName(buffer.getEncoding());
    }

    private static IOperationHistory history() {
        return OperationHistoryFactory.getOperationHistory();
    }
}
