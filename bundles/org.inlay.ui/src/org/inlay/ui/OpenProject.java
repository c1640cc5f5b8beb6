package org.inlay.ui;

import java.util.Collection;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.swt.widgets.Widget;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Cancellation;

/**
 * A Data folder that is open in the workbench. Use it on the UI thread, unless a method says otherwise.
 *
 * @noimplement Only Inlay implements this interface.
 */
public interface OpenProject {
    /** The working copies that all editors and views share, with their unsaved changes. */
    Project project();

    /** Returns a new, unshared project over the saved files. May be called on any thread. */
    Project copy();

    /** Like {@link #copy()}, but first checks every file, for work that must not miss a change made a moment ago. */
    Project scannedCopy();

    /** Runs a function on a {@link #copy()} on another thread, while the event loop runs. */
    <T> T computeOnCopy(String name, Function<Project, T> question);

    /** False once the project is closed or its folder has left the workspace. */
    boolean isOpen();

    /** The Data folder in the workspace. */
    IContainer container();

    /** Returns the workspace file at a path that is relative to the Data folder. */
    IFile file(String path);

    /** Returns a file's path relative to the Data folder. */
    String pathOf(IFile file);

    /**
     * Calls the listener, until the owner is disposed, with the documents that may have changed, saved or not. It is
     * also called when the types change, even if there is no document.
     */
    void onChange(Widget owner, Consumer<Set<Ref>> listener);

    /** Tells the listeners that some documents must be shown afresh. An edit through a session does this itself. */
    void fireChanged(Set<Ref> documents);

    /** Reads files that were just written, without waiting for the file system to report them. */
    void refresh(Collection<String> paths);

    /**
     * Checks every file for changes.
     *
     * @throws Cancellation if the user cancels the wait
     */
    void refreshAll();

    /** Queues a task for the UI thread, unless the display or the folder has gone. May be called on any thread. */
    void runLater(Runnable task);
}
