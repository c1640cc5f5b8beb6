package org.inlay.ui.editor;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.commands.CommandStack;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.inlay.core.Document;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.SnapshotDelta;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.OpenProject;
import org.inlay.ui.RefusalDialogs;

/**
 * A document while it is being edited, with its own undo stack. Editors of the same document share one session. A
 * change on disk replaces the document, unless that would lose unsaved work.
 */
public final class DocumentSession {
    private static final Map<List<Object>, DocumentSession> OPEN = new HashMap<>();

    private final OpenProject open;

    private final EditHistory history;
    private final CommandStack stack;
    private final Consumer<SnapshotDelta> snapshotListener = this::savedFilesChanged;
    private Document document;
    private Ref ref;
    private long revision;
    private int editorCount;

    private DocumentSession(OpenProject open, Document document) {
        this.open = open;
        history = new EditHistory(open.project(), this::stackChanged);
        stack = history.stack();
        switchTo(document);
        open.addSnapshotListener(snapshotListener);
    }

    /** The session of a document, which the caller must {@link #release}. */
    static DocumentSession acquire(OpenProject open, Document document) {
        DocumentSession session =
                OPEN.computeIfAbsent(List.of(open, document.ref()), key -> new DocumentSession(open, document));
        session.editorCount++;
        return session;
    }

    /** The sessions of a project's open documents. */
    static List<DocumentSession> all(OpenProject open) {
        return OPEN.values().stream().filter(session -> session.open == open).toList();
    }

    /** Ends one editor's use of the session. When the last one ends, unsaved changes are discarded. */
    void release() {
        if (--editorCount == 0) {
            OPEN.remove(List.of(open, ref), this);
            open.removeSnapshotListener(snapshotListener);
            if (stack.isDirty()) {
                open.project().loaded().revert(document);
                open.fireChanged(Set.of(ref));
            }
        }
    }

    public OpenProject openProject() {
        return open;
    }

    public Project project() {
        return open.project();
    }

    public Document document() {
        return document;
    }

    /** A number that changes with each edit, undo and redo. */
    public long revision() {
        return revision;
    }

    CommandStack stack() {
        return stack;
    }

    EditHistory history() {
        return history;
    }

    /** Creates a command for a change, which must touch only this document's model. */
    public Command command(String label, Runnable change) {
        return history.command(label, change);
    }

    /** Makes a change to the model as one step that can be undone. */
    public void edit(String label, Runnable change) {
        stack.execute(command(label, change));
    }

    /**
     * Like {@link #edit}, for a change that the metamodel may not allow. The change runs twice, first as a trial.
     *
     * @throws Refusal if the document could not be saved after the change; nothing is changed then
     */
    public void editIfValid(String label, Runnable change) {
        Command trial = command(label, change);
        try {
            trial.execute();
            document.changes();
        } finally {
            trial.undo();
        }
        edit(label, change);
    }

    /**
     * Switches to the project's current version of the document, unless there are unsaved changes. Returns false if the
     * document is gone and has no unsaved changes.
     */
    boolean syncWithProject() {
        Optional<Document> current = open.project().document(ref);
        if (!stack.isDirty() && current.isPresent() && current.get() != document) {
            switchTo(current.get());
        }
        return current.isPresent() || stack.isDirty();
    }

    /** Switches to the newly saved document, also if it was renamed. Runs before any editor or view is notified. */
    private void savedFilesChanged(SnapshotDelta delta) {
        if (!stack.isDirty()) {
            open.project()
                    .document(delta.renames().getOrDefault(ref, ref))
                    .filter(found -> found != document && OPEN.getOrDefault(List.of(open, found.ref()), this) == this)
                    .ifPresent(this::switchTo);
        }
        history.followRenames(delta);
    }

    /** The notice to show while the document has unsaved changes and its files have changed on disk. */
    Optional<Notice> conflictNotice() {
        if (!stack.isDirty() || !document.isStale()) {
            return Optional.empty();
        }
        boolean isGone = open.project().index().find(ref).isEmpty();
        return Optional.of(new Notice(
                document.path() + (isGone ? " was deleted or renamed" : " has changed on disk")
                        + " since you began to edit it.",
                List.of(
                        new Notice.Choice("Drop My Changes", this::discardChanges),
                        new Notice.Choice("Save Mine", this::overwrite))));
    }

    /**
     * Saves the changes. If the file has changed on disk, the user may drop them instead.
     *
     * @param alongside writes other files that are saved with the document; not run if the user cancels
     * @return false if the user cancelled
     */
    boolean save(Runnable alongside) {
        List<FileChange> changes = document.changes();
        Optional<FileChange> conflict = changes.stream()
                .filter(change -> !change.appliesTo(open.project().folder()))
                .findFirst();
        if (conflict.isEmpty()) {
            alongside.run();
            write(changes);
            return true;
        }
        String question =
                conflict.get().path() + " has changed on disk since you began to edit it. Which version do you keep?";
        int answer = MessageDialog.open(
                MessageDialog.WARNING,
                RefusalDialogs.shell(),
                "Changed on Disk",
                question,
                SWT.NONE,
                "Cancel",
                "The One on Disk",
                "Mine");
        if (answer <= 0) {
            return false;
        }
        alongside.run();
        if (answer == 1) {
            discardChanges();
        } else {
            overwrite();
        }
        return true;
    }

    private void discardChanges() {
        open.project().loaded().revert(document);
        stack.flush();
    }

    private void overwrite() {
        write(document.changesOverDisk());
    }

    private void write(List<FileChange> changes) {
        ChangeSet saved = document.saving(changes);
        saved.apply(open.project().folder());
        document.markSaved();

        stack.markSaveLocation();
        open.refresh(saved.paths());
    }

    /**
     * Switches to a document. One that is already modified was recovered after a crash: its changes can be saved or
     * dropped, but not undone.
     */
    private void switchTo(Document next) {
        boolean isRecovered = next.isModified();
        if (ref != null && OPEN.remove(List.of(open, ref), this)) {
            OPEN.put(List.of(open, next.ref()), this);
        }
        history.moveTo(next);
        document = next;
        ref = next.ref();

        revision++;
        if (isRecovered) {
            stack.execute(new Command("Recover") {
                @Override
                public boolean canUndo() {
                    return false;
                }
            });
        }
    }

    private void stackChanged() {
        if (editorCount == 0) {
            return; // the session is still being constructed
        }
        revision++;
        boolean wasModified = document.isModified();
        document.setModified(stack.isDirty());
        if (wasModified && !stack.isDirty() && document.isStale()) {
            open.project().loaded().revert(document); // no unsaved work is left, so load the version on disk
        }
        open.fireChanged(Set.of(ref));
    }
}
