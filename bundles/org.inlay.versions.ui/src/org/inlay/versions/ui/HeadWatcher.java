package org.inlay.versions.ui;

import java.util.function.Consumer;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.inlay.core.Snapshot;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.OpenProject;

/**
 * Asks every second which commit is checked out. Watching files instead would have to follow linked work trees, packed
 * references, and a repository that does not exist yet.
 */
final class HeadWatcher extends Job {
    private static final long PERIOD_MILLIS = 1000;

    private final OpenProject open;
    private final Snapshot start;
    private final Consumer<String> listener;
    private volatile boolean stopped;

    /** @param listener receives, on the UI thread, the commit's hash or the reason why there is none */
    HeadWatcher(OpenProject open, Consumer<String> listener) {
        super("Looking for commits");
        this.open = open;
        this.start = open.project().snapshot();
        this.listener = listener;
        setSystem(true);
    }

    OpenProject project() {
        return open;
    }

    void stop() {
        stopped = true;
        cancel();
    }

    @Override
    public boolean belongsTo(Object family) {
        return family == VersionsView.class;
    }

    @Override
    public boolean shouldSchedule() {
        return !stopped;
    }

    @Override
    protected IStatus run(IProgressMonitor monitor) {
        String head = readHead();
        open.runLater(() -> {
            if (!stopped) {
                listener.accept(head);
            }
        });
        schedule(PERIOD_MILLIS);
        return Status.OK_STATUS;
    }

    private String readHead() {
        try (VersionReader reader = new VersionReader(start)) {
            return reader.head().id();
        } catch (Refusal none) {
            return none.getMessage();
        }
    }
}
