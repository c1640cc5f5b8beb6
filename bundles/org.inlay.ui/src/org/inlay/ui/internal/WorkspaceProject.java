package org.inlay.ui.internal;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.resources.WorkspaceJob;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.ListenerList;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.IJobChangeListener;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.events.DisposeEvent;
import org.eclipse.swt.events.DisposeListener;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.PlatformUI;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceTypes;
import org.inlay.core.Snapshot;
import org.inlay.core.SnapshotDelta;
import org.inlay.core.files.FolderWatcher;
import org.inlay.core.problems.Cancellation;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.BackgroundWork;
import org.inlay.ui.OpenProject;
import org.inlay.ui.internal.recovery.CrashRecovery;

/**
 * The implementation of {@link OpenProject}. It lays the working copies over the latest snapshot, follows the files on
 * disk, and tells the workspace of their changes, which starts the builder.
 */
public final class WorkspaceProject implements OpenProject {
    /** The family of the jobs that publish snapshots. */
    public static final String SNAPSHOT_FAMILY = "org.inlay.ui.snapshots";

    private final IContainer container;
    private final SnapshotJob snapshots;
    private final Project project;
    private final Display display = PlatformUI.getWorkbench().getDisplay();
    private final ListenerList<Consumer<Set<Ref>>> listeners = new ListenerList<>();
    private final ListenerList<Consumer<SnapshotDelta>> snapshotListeners = new ListenerList<>();
    /**
     * The owner of each listener. A view outlasts a project, so its dispose listener must not keep a closed one alive.
     */
    private final Map<DisposeListener, Widget> owners = new HashMap<>();

    private final FolderWatcher watcher;
    private final CrashRecovery recovery;

    private boolean isOpen = true;
    private int savedRevision;

    /**
     * No watcher covers the files outside the folder, so they are checked when the user returns from another program.
     */
    private final Listener activationListener = event -> {
        if (event.widget instanceof Shell shell && shell.getParent() == null) {
            runLater(this::refreshExternalFiles);
        }
    };

    WorkspaceProject(IContainer container, Project project) {
        this.container = container;
        this.project = project;
        snapshots = SnapshotJob.start(container, project.snapshot());
        snapshots.addListener(() -> runLater(this::applyLatestSnapshot));
        watcher =
                FolderWatcher.inBackground(project.folder(), path -> snapshot().isOutput(path), this::filesChanged);
        recovery = new CrashRecovery(this);
        runLater(recovery::restore);
        display.addFilter(SWT.Activate, activationListener);
        runLater(() -> SelectOnTab.install(display));
    }

    @Override
    public boolean isOpen() {
        return isOpen && container.isAccessible();
    }

    /** Gives the workbench's own code what {@link OpenProject} hides. No other class implements that interface. */
    public static WorkspaceProject of(OpenProject open) {
        return (WorkspaceProject) open;
    }

    /** The latest snapshot of the saved files. May be called on any thread. */
    public Snapshot snapshot() {
        return snapshots.latest();
    }

    @Override
    public Project copy() {
        return new Project(snapshot());
    }

    @Override
    public Project scannedCopy() {
        refreshAll();
        return copy();
    }

    @Override
    public <T> T computeOnCopy(String name, Function<Project, T> question) {
        return BackgroundWork.compute(name, monitor -> question.apply(copy()));
    }

    /** A number that changes whenever saved documents do. */
    public int savedRevision() {
        return savedRevision;
    }

    @Override
    public IContainer container() {
        return container;
    }

    @Override
    public Project project() {
        return project;
    }

    @Override
    public IFile file(String path) {
        return container.getFile(IPath.forPosix(path));
    }

    @Override
    public String pathOf(IFile file) {
        return file.getFullPath().makeRelativeTo(container.getFullPath()).toString();
    }

    @Override
    public void onChange(Widget owner, Consumer<Set<Ref>> listener) {
        // An earlier listener to the same change may dispose of the owner.
        Consumer<Set<Ref>> guarded = changed -> {
            if (!owner.isDisposed()) {
                listener.accept(changed);
            }
        };
        listeners.add(guarded);
        DisposeListener removal = new DisposeListener() {
            @Override
            public void widgetDisposed(DisposeEvent event) {
                listeners.remove(guarded);
                owners.remove(this);
            }
        };
        owner.addDisposeListener(removal);
        owners.put(removal, owner);
    }

    /**
     * Adds a listener for changes to saved documents. It runs before all other listeners, so it may still replace their
     * models.
     */
    public void addSnapshotListener(Consumer<SnapshotDelta> follower) {
        snapshotListeners.add(follower);
    }

    public void removeSnapshotListener(Consumer<SnapshotDelta> follower) {
        snapshotListeners.remove(follower);
    }

    @Override
    public void fireChanged(Set<Ref> documents) {
        Listeners.notifyEach(listeners, listener -> listener.accept(documents));
    }

    @Override
    public void refresh(Collection<String> paths) {
        try {
            await(snapshots.refresh(paths));
        } catch (Cancellation ofTheWaiting) {
            return; // the snapshot is applied once it is published
        }
    }

    /** Like {@link #refresh}, but does not wait. May be called on any thread. */
    public Future<Snapshot> startRefresh(Collection<String> paths) {
        return snapshots.refresh(paths);
    }

    @Override
    public void refreshAll() {
        await(snapshots.scan());
    }

    @Override
    public void runLater(Runnable task) {
        if (!display.isDisposed()) {
            display.asyncExec(() -> {
                if (container.isAccessible()) {
                    task.run();
                }
            });
        }
    }

    void close() {
        isOpen = false;
        owners.forEach((removal, owner) -> owner.removeDisposeListener(removal));
        owners.clear();
        watcher.close();
        if (!display.isDisposed()) {
            display.asyncExec(() -> display.removeFilter(SWT.Activate, activationListener));
        }
        recovery.close();
    }

    /** Called on the watcher's thread. */
    private void filesChanged(FolderWatcher.Changes changes) {
        if (!changes.complete()) {
            refreshWorkspace(List.of(container));
        }
        (changes.complete() ? snapshots.refresh(changes.paths()) : snapshots.scan()).exceptionally(unreadable -> {
            Builds.request(container); // the build reports the cause as a problem
            return null;
        });
    }

    private void refreshExternalFiles() {
        Snapshot before = snapshot();
        snapshots.refresh(List.of()).thenAccept(after -> {
            if (!after.since(before).documents().isEmpty()) {
                Builds.request(container);
            }
        });
    }

    private void await(Future<Snapshot> published) {
        try {
            Futures.await(snapshots.getName(), published);
            applyLatestSnapshot();
        } catch (Cancellation cancelled) {
            throw cancelled;
        } catch (Refusal unreadable) {
            Builds.request(container); // the build reports the cause as a problem
        }
    }

    /** Moves the working copies onto the latest snapshot, and tells the workspace and the editors what has changed. */
    private void applyLatestSnapshot() {
        Set<String> earlierFiles = project.snapshot().files();
        ResourceTypes earlierTypes = project.types();
        SnapshotDelta delta = project.moveTo(snapshot());
        List<IResource> files = delta.paths().stream()
                .filter(path -> earlierFiles.contains(path)
                        || project.snapshot().files().contains(path))
                .<IResource>map(this::file)
                .toList();
        if (!files.isEmpty()) {
            refreshWorkspace(files);
        }
        // A change of the types affects every document, but a new project has none.
        if (!delta.documents().isEmpty() || project.types() != earlierTypes) {
            savedRevision++;
            Listeners.notifyEach(snapshotListeners, follower -> follower.accept(delta));
            fireChanged(delta.documents());
        }
    }

    private void refreshWorkspace(List<IResource> resources) {
        Job job = new WorkspaceJob("Refreshing " + container.getName()) {
            @Override
            public IStatus runInWorkspace(IProgressMonitor monitor) throws CoreException {
                for (IResource resource : container.isAccessible() ? resources : List.<IResource>of()) {
                    resource.refreshLocal(IResource.DEPTH_INFINITE, monitor);
                }
                return Status.OK_STATUS;
            }

            @Override
            public boolean belongsTo(Object family) {
                return family == ResourcesPlugin.FAMILY_MANUAL_REFRESH;
            }
        };
        job.setRule(container.getWorkspace().getRuleFactory().refreshRule(container));
        job.setSystem(true);
        // The workspace delays its build by up to a second, in case more changes follow. None will, so wake it.
        job.addJobChangeListener(
                IJobChangeListener.onDone(event -> Job.getJobManager().wakeUp(ResourcesPlugin.FAMILY_AUTO_BUILD)));
        job.schedule();
    }
}
