package org.inlay.ui.editor;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.commands.CommandStack;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.inlay.core.Document;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Refusals;

/**
 * A document while it is being edited, with its own undo stack. Editors of the same document share one session. A
 * change on disk replaces the document, unless that would lose unsaved work.
 */
public final class DocumentSession {
    private static final Map<List<Object>, DocumentSession> OPEN = new HashMap<>();

    private final OpenProject open;
    private final Ref ref;
    private final CommandStack stack = new CommandStack();
    private Document document;
    private int users;

    private DocumentSession(OpenProject open, Document document) {
        this.open = open;
        this.ref = document.ref();
        this.document = document;
        stack.addCommandStackListener(event -> stackChanged());
    }

    /** The session of a document, which the caller must {@link #release}. */
    static DocumentSession acquire(OpenProject open, Document document) {
        DocumentSession session =
                OPEN.computeIfAbsent(List.of(open, document.ref()), key -> new DocumentSession(open, document));
        session.users++;
        return session;
    }

    /** The last editor to go takes the unsaved changes with it. */
    void release() {
        if (--users == 0) {
            OPEN.remove(List.of(open, ref));
            if (stack.isDirty()) {
                open.project().revert(document);
                open.changed(Set.of(ref));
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

    CommandStack stack() {
        return stack;
    }

    /** A command that makes a change to this document's model, and to no other's. */
    public Command command(String label, Runnable change) {
        return new Edit(label, document.root(), change);
    }

    /** Makes a change to the model as one step that can be undone. */
    public void edit(String label, Runnable change) {
        stack.execute(command(label, change));
    }

    /** Moves on to the project's current version of the document; false if there is none and nothing to lose. */
    boolean follow() {
        Optional<Document> current = open.project().document(ref);
        if (!stack.isDirty() && current.isPresent() && current.get() != document) {
            document = current.get();
            stack.flush();
        }
        return current.isPresent() || stack.isDirty();
    }

    /** Whether the changes were saved or, at the user's word, dropped. */
    boolean save() {
        Folder folder = open.project().folder();
        List<FileChange> changes = document.changes();
        Optional<FileChange> conflict =
                changes.stream().filter(change -> !change.appliesTo(folder)).findFirst();
        if (conflict.isPresent()) {
            String question = conflict.get().path()
                    + " has changed on disk since you began to edit it. Which version do you keep?";
            int answer = MessageDialog.open(
                    MessageDialog.WARNING,
                    Refusals.shell(),
                    "Changed on Disk",
                    question,
                    SWT.NONE,
                    "Cancel",
                    "The One on Disk",
                    "Mine");
            if (answer == 1) {
                open.project().revert(document);
                stack.flush();
            }
            if (answer != 2) {
                return answer == 1;
            }
            changes = changes.stream()
                    .map(change -> new FileChange(change.path(), folder.read(change.path()), change.after()))
                    .toList();
        }
        ChangeSet saved = new ChangeSet("Save " + ref, changes);
        saved.apply(folder);
        document.markSaved();
        stack.markSaveLocation();
        open.refresh(saved.paths());
        return true;
    }

    private void stackChanged() {
        boolean wasModified = document.isModified();
        document.setModified(stack.isDirty());
        if (wasModified && !stack.isDirty() && document.isStale()) {
            open.project().revert(document); // nothing holds the version on disk back any longer
        }
        open.changed(Set.of(ref));
    }
}
