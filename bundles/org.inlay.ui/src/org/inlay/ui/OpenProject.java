package org.inlay.ui;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.resources.WorkspaceJob;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.ListenerList;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.IJobChangeListener;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.PlatformUI;
import org.inlay.core.Project;
import org.inlay.core.ReadAhead;
import org.inlay.core.Ref;
import org.inlay.core.Workers;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.Folder;
import org.inlay.core.files.FolderWatcher;
import org.inlay.core.internal.FileIndex;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.recovery.Recovery;
import org.inlay.ui.widgets.SelectOnTab;

/**
 * A Data folder in the workspace, with the one model that all its editors and views share. It follows the files on
 * disk, and tells the workspace of their changes, which starts the builder.
 */
public final class OpenProject {
    static final int MANY_FILES = 500;
    private static final int FEW_CHANGES = 50;

    private final IContainer container;
    private final Project project;
    private final Display display = PlatformUI.getWorkbench().getDisplay();
    private final ListenerList<Consumer<Set<Ref>>> listeners = new ListenerList<>();
    private final ListenerList<Consumer<Set<Ref>>> followers = new ListenerList<>();
    private final FolderWatcher watcher;
    private final Recovery recovery;

    private boolean isOpen = true;
    private int savedRevision;

    /** No watcher sees the files beyond the folder. Whoever has changed one in another program comes back from it. */
    private final Listener returned = event -> {
        if (event.widget instanceof Shell shell && shell.getParent() == null) {
            later(this::refreshOutside);
        }
    };

    OpenProject(IContainer container, Project project) {
        this.container = container;
        this.project = project;
        this.watcher = FolderWatcher.inBackground(
                project.folder(),
                project.target()::isOutput,
                changes -> later(() -> {
                    if (changes.complete() && isSlight(changes.paths())) {
                        refresh(changes.paths());
                    } else {
                        refreshSoon();
                    }
                }));
        this.recovery = new Recovery(this);

        later(recovery::restore);
        display.addFilter(SWT.Activate, returned);
        later(this::prepareUsages);
        later(() -> SelectOnTab.install(display));
    }

    /** False once the user has left the project. */
    public boolean isOpen() {
        return isOpen && container.isAccessible();
    }

    /** A model of the saved files that is the caller's own, to take to another thread. */
    public Project snapshot() {
        Project read = scan();
        return read == project ? copy() : read;
    }

    /** A {@link #snapshot()} that trusts the watcher. It is best taken on the thread that needs it, which may be any. */
    public Project copy() {
        return project.after(new ChangeSet("Snapshot", List.of()));
    }

    /** Puts a question that may load many documents. In a large project, a copy answers it while the event loop runs. */
    public <T> T ask(String name, Function<Project, T> question) {
        return isSmall() ? question.apply(project) : Work.compute(name, monitor -> question.apply(copy()));
    }

    /** Whether nobody would notice work on all of it, were that done on the UI thread. */
    public boolean isSmall() {
        return project.files().size() < MANY_FILES;
    }

    /** A number that changes whenever saved documents do. */
    public int savedRevision() {
        return savedRevision;
    }

    public IContainer container() {
        return container;
    }

    public Project project() {
        return project;
    }

    public IFile file(String path) {
        return container.getFile(IPath.forPosix(path));
    }

    /** The path within the project of one of its files. */
    public String pathOf(IFile file) {
        return file.getFullPath().makeRelativeTo(container.getFullPath()).toString();
    }

    /** Calls the listener, until the owner is disposed, with the documents that may have changed, saved or not. */
    public void onChange(Widget owner, Consumer<Set<Ref>> listener) {
        listeners.add(listener);
        owner.addDisposeListener(event -> listeners.remove(listener));
    }

    /** Adds a listener that hears of changes to saved documents before all others, and so may still replace their models. */
    public void addFollower(Consumer<Set<Ref>> follower) {
        followers.add(follower);
    }

    public void removeFollower(Consumer<Set<Ref>> follower) {
        followers.remove(follower);
    }

    /** Tells the listeners that a document's model was edited or replaced. */
    public void changed(Set<Ref> documents) {
        listeners.forEach(listener -> listener.accept(documents));
    }

    /** Takes in files that were written, without waiting for the watcher. */
    public void refresh(Collection<String> paths) {
        refreshWorkspace(paths.stream()
                .filter(path -> !path.startsWith(Folder.STATE))
                .<IResource>map(this::file)
                .toList());
        if (isSmall() || isSlight(paths)) {
            absorb(() -> project.refresh(paths));
        } else {
            absorb(() -> readAhead(copy -> copy.refresh(paths)).catchUp());
        }
    }

    /** @throws Refusal if the user cancels it */
    public void refreshAll() {
        scan();
        refreshWorkspace(List.of(container));
    }

    /** Looks at every file in the background, and reads there what has changed. */
    private void refreshSoon() {
        int revision = savedRevision;
        Job.create(reading(), monitor -> {
                    try {
                        ReadAhead ahead = Workers.reportingTo(monitor, () -> new ReadAhead(project, Project::refresh));
                        later(() -> {
                            if (revision == savedRevision) {
                                absorb(ahead::catchUp);
                            } else {
                                refreshSoon(); // the copy may be behind by now
                            }
                        });
                    } catch (Refusal unreadable) {
                        Builds.request(container);
                    }
                })
                .schedule();
        refreshWorkspace(List.of(container));
    }

    /** Runs a task on the UI thread, if there still is one. For any thread. */
    public void later(Runnable task) {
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
        watcher.close();
        if (!display.isDisposed()) {
            display.asyncExec(() -> display.removeFilter(SWT.Activate, returned));
        }
        recovery.close();
    }

    /**
     * The event loop runs meanwhile, unless the project is too small for anybody to notice.
     *
     * @return the copy that has read the files, or else the shared model
     */
    private Project scan() {
        if (isSmall()) {
            absorb(project::refresh);
            return project;
        }
        ReadAhead ahead;
        try {
            ahead = readAhead(Project::refresh);
        } catch (Refusal refusal) {
            if (refusal.getMessage().equals(Work.CANCELLED)) {
                throw refusal;
            }
            Builds.request(container); // as in absorb
            return project;
        }
        absorb(ahead::catchUp);
        return ahead.copy();
    }

    /** A copy that has been refreshed on another thread, and that no change of the shared model has overtaken. */
    private ReadAhead readAhead(Function<Project, Set<Ref>> refresh) {
        while (true) {
            int revision = savedRevision;
            ReadAhead ahead = Work.compute(reading(), monitor -> new ReadAhead(project, refresh));
            if (revision == savedRevision) {
                return ahead;
            }
        }
    }

    private void prepareUsages() {
        Job.createSystem(reading(), (ICoreRunnable) monitor -> project.consult(shared -> {
                    ((FileIndex) shared.index()).prepareUsages();
                    return shared;
                }))
                .schedule();
    }

    private String reading() {
        return "Reading " + container.getName();
    }

    /** Whether a change of these files has few documents read. One of the project's own types has them all read. */
    private boolean isSlight(Collection<String> paths) {
        return paths.size() < FEW_CHANGES && (isSmall() || paths.stream().noneMatch(project::declaresTypes));
    }

    private void refreshOutside() {
        absorb(() -> {
            Set<Ref> documents = project.refreshOutside();
            if (!documents.isEmpty()) {
                Builds.request(container);
            }
            return documents;
        });
    }

    private void absorb(Supplier<Set<Ref>> refresh) {
        try {
            Set<Ref> documents = refresh.get();
            if (!documents.isEmpty()) {
                savedRevision++;
                followers.forEach(follower -> follower.accept(documents));
                changed(documents);
            }
        } catch (Refusal unreadable) {
            // The builder meets the same file, and shows the cause as a problem.
            Builds.request(container);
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
        // The workspace holds its build back for up to a second, in case more changes follow. These are complete.
        job.addJobChangeListener(
                IJobChangeListener.onDone(event -> Job.getJobManager().wakeUp(ResourcesPlugin.FAMILY_AUTO_BUILD)));
        job.schedule();
    }
}
