package org.inlay.ui.internal;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.ListenerList;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.inlay.core.Project;
import org.inlay.core.Snapshot;
import org.inlay.core.problems.Refusal;

/**
 * Publishes the snapshots of one Data folder. It is the only reader of changed files: editors, the builder, searches
 * and refactorings all work on what it publishes. Any thread may call it.
 */
public final class SnapshotJob extends Job {
    private static final Map<IContainer, SnapshotJob> JOBS = new ConcurrentHashMap<>();

    private final ListenerList<Runnable> listeners = new ListenerList<>();
    private volatile Snapshot latest;

    // The requests since the last run began.
    private final Set<String> paths = new HashSet<>();
    private boolean scans;
    private CompletableFuture<Snapshot> result = new CompletableFuture<>();

    private SnapshotJob(IContainer folder, Snapshot first) {
        super("Reading " + folder.getName());
        latest = first;
        setSystem(true);
        setPriority(INTERACTIVE);
    }

    /** Creates a folder's job, starting from a snapshot, and replaces any earlier job. */
    public static SnapshotJob start(IContainer folder, Snapshot first) {
        SnapshotJob job = new SnapshotJob(folder, first);
        JOBS.put(folder, job);
        return job;
    }

    /** @throws Refusal if the folder has no job yet, and cannot be opened */
    static SnapshotJob of(IContainer folder) {
        forgetInaccessible();
        if (!JOBS.containsKey(folder)) {
            JOBS.putIfAbsent(
                    folder,
                    new SnapshotJob(
                            folder, Project.open(folder.getLocation().toPath()).snapshot()));
        }
        return JOBS.get(folder);
    }

    /** Drops the jobs of folders that have left the workspace. */
    public static void forgetInaccessible() {
        JOBS.keySet().removeIf(folder -> !folder.isAccessible());
    }

    public Snapshot latest() {
        return latest;
    }

    /** The listener is called on the job's thread, after each new snapshot. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    /** Reads some files again. The future fails with a {@link Refusal} if one cannot be read. */
    public synchronized CompletableFuture<Snapshot> refresh(Collection<String> changed) {
        paths.addAll(changed);
        schedule();
        return result;
    }

    /** Checks every file for changes. */
    public synchronized CompletableFuture<Snapshot> scan() {
        scans = true;
        return refresh(Set.of());
    }

    @Override
    public boolean belongsTo(Object family) {
        return WorkspaceProject.SNAPSHOT_FAMILY.equals(family);
    }

    @Override
    protected IStatus run(IProgressMonitor monitor) {
        List<String> changed;
        boolean scansNow;
        CompletableFuture<Snapshot> awaited;
        synchronized (this) {
            changed = List.copyOf(paths);
            scansNow = scans;
            awaited = result;
            paths.clear();
            scans = false;
            result = new CompletableFuture<>();
        }
        try {
            Snapshot next = changed.isEmpty() && scansNow ? latest : latest.refreshed(changed);
            latest = (scansNow ? next.refreshed() : next).prepared();
            listeners.forEach(Runnable::run);
            awaited.complete(latest);
        } catch (RuntimeException | Error failure) {
            synchronized (this) {
                scans = true; // the next run catches the files that this one missed
            }
            awaited.completeExceptionally(failure);
            if (!(failure instanceof Refusal)) {
                throw failure;
            }
        }
        return Status.OK_STATUS;
    }
}
