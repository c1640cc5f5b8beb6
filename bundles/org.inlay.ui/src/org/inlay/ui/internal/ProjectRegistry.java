package org.inlay.ui.internal;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.ListenerList;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.PlatformUI;
import org.inlay.core.Project;
import org.inlay.core.Settings;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.BackgroundWork;
import org.inlay.ui.OpenProject;

/** The projects that are open in the workbench, and the current one, which the Resources view shows. */
public final class ProjectRegistry {
    private static final Map<IContainer, OpenProject> OPEN = new HashMap<>();
    private static final ListenerList<Runnable> LISTENERS = new ListenerList<>();
    private static final Map<Path, CompletableFuture<Project>> PRELOADED = new HashMap<>();
    private static OpenProject current;

    static {
        ResourcesPlugin.getWorkspace()
                .addResourceChangeListener(
                        event -> {
                            if (PlatformUI.isWorkbenchRunning()
                                    && !PlatformUI.getWorkbench().isClosing()) {
                                PlatformUI.getWorkbench().getDisplay().asyncExec(ProjectRegistry::closeInaccessible);
                            }
                        },
                        IResourceChangeEvent.POST_CHANGE);
    }

    private ProjectRegistry() {}

    /** @throws Refusal if the Data folder cannot be opened */
    public static OpenProject at(IContainer folder) {
        if (!OPEN.containsKey(folder)) {
            Path root = folder.getLocation().toPath();
            Project project = Display.getCurrent() == null
                    ? Project.openDespiteErrors(root)
                    : BackgroundWork.compute("Opening " + folder.getName(), monitor -> read(root));
            // The event loop has run meanwhile, and may have opened the same project.
            OPEN.computeIfAbsent(folder, found -> new WorkspaceProject(found, project));
            Builds.request(folder);
        }
        return OPEN.get(folder);
    }

    public static Optional<OpenProject> current() {
        return Optional.ofNullable(current);
    }

    /** Calls the listener, until the owner is disposed, when another project becomes the current one. */
    public static void onSwitch(Widget owner, Runnable listener) {
        LISTENERS.add(listener);
        owner.addDisposeListener(event -> LISTENERS.remove(listener));
    }

    public static void makeCurrent(OpenProject project) {
        if (current != project) {
            current = project;
            Listeners.notifyEach(LISTENERS, Runnable::run);
            BannerArea.updateLater();
        }
    }

    /**
     * Returns the project that contains a workspace file, and opens it if necessary.
     *
     * @throws Refusal if there is no such project, or it cannot be opened
     */
    public static OpenProject of(IFile file) {
        return find(file)
                .orElseThrow(() -> Refusal.badInput(
                        file.getName() + " is in no Inlay project: no folder above it has an " + Settings.FILE));
    }

    /**
     * Opens a project from anywhere on disk, and makes it current. The workspace links to the folder, so that Eclipse
     * writes none of its own files there.
     *
     * @throws Refusal if the project cannot be opened
     */
    public static OpenProject link(Path root) {
        CompletableFuture<Project> early = PRELOADED.remove(root);
        record Linked(Project project, IContainer container) {}
        Linked linked = BackgroundWork.compute("Opening " + root, monitor -> {
            // If preloading failed, read again, so that the failure reaches the user.
            Project project = Optional.ofNullable(early)
                    .map(reading -> reading.exceptionally(failure -> null).join())
                    .orElseGet(() -> read(root));
            return new Linked(project, LinkedFolders.link(project.folder().root(), monitor));
        });
        // Hold jobs back until the caller has opened its editors. The first refresh of the workspace takes as long as
        // the
        // project is large, and an editor whose file it has not reached would wait for all of it.
        Job.getJobManager().suspend();
        Display.getCurrent().asyncExec(Job.getJobManager()::resume);
        OpenProject open =
                OPEN.computeIfAbsent(linked.container, container -> new WorkspaceProject(container, linked.project));
        makeCurrent(open);
        return open;
    }

    /**
     * Starts reading a project that is about to be {@link #link linked}, for example while the workbench starts.
     *
     * @param warmUp loads what will be shown first, on the reading thread
     */
    public static void preload(Path root, Consumer<Project> warmUp) {
        PRELOADED.put(root, CompletableFuture.supplyAsync(() -> {
            Project project = read(root);
            warmUp.accept(project);
            return project;
        }));
    }

    /** Closes a linked project's editors and removes it from the workspace. Returns false if an editor stays open. */
    public static boolean unlink(OpenProject project) {
        if (!ProjectEditors.closeAll(project)) {
            return false;
        }
        forget(project);
        BackgroundWork.compute("Closing", monitor -> {
            project.container().getProject().delete(true, true, monitor);
            return project;
        });
        OperationUndo.clear();
        return true;
    }

    private static Project read(Path root) {
        Project project = Project.openDespiteErrors(root);
        project.saveCache();
        project.snapshot().prepared();
        return project;
    }

    /** Like {@link #of}, but empty if no project contains the resource. */
    public static Optional<OpenProject> find(IResource resource) {
        return Stream.iterate(
                        resource.getParent(),
                        folder -> folder != null && folder.getType() != IResource.ROOT,
                        IContainer::getParent)
                .filter(folder -> OPEN.containsKey(folder) || DataFolders.isProject(folder))
                .findFirst()
                .map(ProjectRegistry::at);
    }

    /** Closes the projects whose folders have left the workspace, for example with a closed workspace project. */
    private static void closeInaccessible() {
        SnapshotJob.forgetInaccessible();
        for (OpenProject project : List.copyOf(OPEN.values())) {
            if (!project.container().isAccessible()) {
                forget(project);
                ProjectEditors.closeAll(project);
            }
        }
    }

    private static void forget(OpenProject project) {
        OPEN.remove(project.container());
        WorkspaceProject.of(project).close();
        if (current == project) {
            makeCurrent(null);
        }
    }
}
