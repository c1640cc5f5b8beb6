package org.inlay.ui.editor;

import org.eclipse.gef.commands.Command;
import org.inlay.core.Document;
import org.inlay.core.Project;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.OpenProject;

/**
 * A document while it is being edited. All its editors share one session, and so one undo history. Change the model
 * only through the session, which records each change for undo.
 *
 * @noimplement Only Inlay implements this interface.
 */
public interface DocumentSession {
    /** The open project that the document belongs to. */
    OpenProject openProject();

    /** The working copies of that project. */
    Project project();

    /** The document. Do not keep it or its objects, since a change on disk replaces them. */
    Document document();

    /** A number that changes with each edit, undo, redo and reload. */
    long revision();

    /** Creates a command for a change, which must touch only this document's model. */
    Command command(String label, Runnable change);

    /** Makes a change to the model as one step that can be undone. */
    void edit(String label, Runnable change);

    /**
     * Like {@link #edit}, for a change that the metamodel may not allow. The change runs twice, first as a trial.
     *
     * @throws Refusal if the document could not be saved after the change; nothing is changed then
     */
    void editIfValid(String label, Runnable change);
}
