package org.inlay.ui.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IPath;
import org.inlay.core.Settings;
import org.inlay.core.engine.ProjectInit;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.ui.BackgroundWork;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.RefusalDialogs;

/** Finds the Data folders of a workspace, and turns other folders into Data folders. */
public final class DataFolders {
    private DataFolders() {}

    /** Whether a workspace folder is a project's Data folder. May be called on any thread. */
    public static boolean isProject(IContainer folder) {
        return folder.getFile(IPath.forPosix(Settings.FILE)).exists();
    }

    /** Returns a workspace project's Data folders, except derived copies. May be called on any thread. */
    public static List<IContainer> findIn(IProject project) throws CoreException {
        List<IContainer> folders = new ArrayList<>();
        project.accept(
                proxy -> {
                    if (proxy.getType() == IResource.FILE || proxy.isDerived()) {
                        return false;
                    }
                    IContainer folder = (IContainer) proxy.requestResource();
                    return !(isProject(folder) && folders.add(folder));
                },
                IResource.NONE);
        return folders;
    }

    /** Returns the Data folders of all workspace projects that have Inlay's nature. */
    public static List<IContainer> allBuilt() {
        List<IContainer> folders = new ArrayList<>();
        for (IProject project : ResourcesPlugin.getWorkspace().getRoot().getProjects()) {
            try {
                folders.addAll(InlayNature.isOn(project) ? findIn(project) : List.of());
            } catch (CoreException e) {
                ILog.of(DataFolders.class).log(e.getStatus());
            }
        }
        return folders;
    }

    /** Turns a workspace folder into a Data folder that is built, and makes it current, if the user agrees. */
    public static void add(IContainer container) {
        if (container.getLocation() == null || container.getType() == IResource.ROOT) {
            throw Refusal.badInput(container.getFullPath() + " is no folder on this computer");
        }
        Folder folder = new Folder(container.getLocation().toPath());
        if (folder.exists(Settings.FILE) || adopt(folder)) {
            BackgroundWork.compute("Adding " + container.getName(), monitor -> {
                container.refreshLocal(IResource.DEPTH_INFINITE, monitor);
                InlayNature.addTo(container.getProject());
                return container;
            });
            OpenProjects.makeCurrent(ProjectRegistry.at(container));
        }
    }

    /** Adopts an engine's folder or starts a project in an empty folder. Returns false if the user declines. */
    public static boolean adopt(Folder folder) {
        ProjectInit init =
                BackgroundWork.compute("Reading " + folder.root(), monitor -> ProjectInit.of(folder, Optional.empty()));
        long files = init.changes().changes().stream()
                .filter(change -> !change.isInternal())
                .count();
        String question = (init.adopted()
                        ? "Adopt " + folder.root() + "?\n\nIt is a folder of "
                        : "Start a project in " + folder.root() + "?\n\nIt will be for ")
                + init.engine().label() + ". Inlay adds " + Wording.count(files, "file") + " and changes none."
                + (init.problems().isEmpty()
                        ? ""
                        : " It has " + Wording.count(init.problems().size(), "problem")
                                + ", which you will find under Problems.")
                + "\n\n" + String.join(" ", init.advice());
        String verb = init.adopted() ? "Adopt" : "Start";
        if (!RefusalDialogs.confirm(verb + " Folder", question, verb)) {
            return false;
        }
        return BackgroundWork.compute("Adopting " + folder.root(), monitor -> {
            init.changes().apply(folder);
            return true;
        });
    }
}
