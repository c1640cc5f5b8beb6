package org.inlay.ui.internal.session;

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
import org.inlay.ui.OpenProject;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.editor.DocumentSession;
import org.inlay.ui.editor.Notice;
import org.inlay.ui.internal.WorkspaceProject;

/**
 * The implementation of {@link DocumentSession}, which all editors of a document share. A
 * change on disk replaces the document, unless that would lose unsaved work.
 */
public final class SharedSession implements DocumentSession {
    private static final Map<List<Object>, SharedSession> OPEN = new HashMap<>();

    private final OpenProject open;

    private final EditHistory history;
    private final CommandStack stack;
    private final Consumer<SnapshotDelta> snapshotListener = this::savedFilesChanged;
    private Document document;
    private Ref ref;
    private long revision;
    private int editorCount;

    private SharedSession(OpenProject open, Document document) {
        this.open = open;
        history = new EditHistory(open.project(), this::stackChanged);
        stack = history.stack();
        switchTo(document);
        WorkspaceProject.of(open).addSnapshotListener(snapshotListener);
    }

    /** The session of a document, which the caller must {@link #release}. */
    public static SharedSession acquire(OpenProject open, Document document) {
        SharedSession session =
                OPEN.computeIfAbsent(List.of(open, document.ref()), key -> new SharedSession(open, document));
        session.editorCount++;
        return session;
    }

    /** The sessions of a project's open documents. */
    public static List<SharedSession> all(OpenProject open) {
        return OPEN.values().stream().filter(session -> session.open == open).toList();
    }

    /** Ends one editor's use of the session. When the last one ends, unsaved changes are discarded. */
    public void release() {
        if (--editorCount == 0) {
            OPEN.remove(List.of(open, ref), this);
            WorkspaceProject.of(open).removeSnapshotListener(snapshotListener);
            if (stack.isDirty()) {
                open.project().loaded().revert(document);
                open.fireChanged(Set.of(ref));
            }
        }
    }

    @Override
    public OpenProject openProject() {
        return open;
    }

    @Override
    public Project project() {
        return open.project();
    }

    @Override
    public Document document() {
        return document;
    }

    @Override
    public long revision() {
        return revision;
    }

    public CommandStack stack() {
        return stack;
    }

    public EditHistory history() {
        return history;
    }

    @Override
    public Command command(String label, Runnable change) {
        return history.command(label, change);
    }

    @Override
    public void edit(String label, Runnable change) {
        stack.execute(command(label, change));
    }

    @Override
    public void editIfValid(String label, Runnable change) {
        Command trial = command(label, change);
        trial.execute();
        try {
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
    public boolean syncWithProject() {
        Optional<Document> current = open.project().document(ref);
        if (!stack.isDirty() && current.isPresent() && current.get() != document) {
            switchTo(current.get());
        }
        return current.isPresent() || stack.isDirty();
    }

    /** Switches to the newly saved document, also if it was renamed. Runs before any editor or view is notified. */
    private void savedFilesChanged(SnapshotDelta delta) {
        Document before = document;
        if (!stack.isDirty()) {
            open.project()
                    .document(delta.renames().getOrDefault(ref, ref))
                    .filter(found -> found != document && isAvailable(found.ref(), delta))
                    .ifPresent(this::switchTo);
        }
        history.followRenames(delta, document != before);
    }

    /** Whether no other session will have a document. In a swap, the one that has it now is about to leave it. */
    private boolean isAvailable(Ref wanted, SnapshotDelta delta) {
        SharedSession holder = OPEN.getOrDefault(List.of(open, wanted), this);
        return holder == this || delta.renames().containsKey(wanted) && !holder.stack.isDirty();
    }

    /** The notice to show while the document has unsaved changes and its files have changed on disk. */
    public Optional<Notice> conflictNotice() {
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
    public boolean save(Runnable alongside) {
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
        if (editorCount > 0) {
            OPEN.remove(List.of(open, ref), this);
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
