package org.inlay.ui.internal;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.eclipse.core.resources.FileInfoMatcherDescription;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceFilterDescription;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.inlay.core.Names;

/** Brings a folder from anywhere on disk into the workspace, as a linked folder in a workspace project of its own. */
public final class LinkedFolders {
    private static final String LINK = "Data";

    private LinkedFolders() {}

    public static IContainer link(Path root, IProgressMonitor monitor) throws CoreException {
        IWorkspace workspace = ResourcesPlugin.getWorkspace();
        IPath location = IPath.fromPath(root);
        for (IProject known : workspace.getRoot().getProjects()) {
            if (known.getFolder(LINK).exists()
                    && location.equals(known.getFolder(LINK).getLocation())) {
                return known.getFolder(LINK);
            }
        }
        String wanted = Names.from(String.valueOf(
                        root.getParent() == null ? null : root.getParent().getFileName()))
                .orElse("game");
        IProject project = workspace
                .getRoot()
                .getProject(Names.unique(
                        wanted, name -> workspace.getRoot().getProject(name).exists()));
        IFolder folder = project.getFolder(LINK);
        workspace.run(
                progress -> {
                    IProjectDescription description = workspace.newProjectDescription(project.getName());
                    project.create(description, null);
                    project.open(null);
                    project.setDefaultCharset(StandardCharsets.UTF_8.name(), null);
                    folder.createFilter(
                            IResourceFilterDescription.EXCLUDE_ALL
                                    | IResourceFilterDescription.FOLDERS
                                    | IResourceFilterDescription.INHERITABLE,
                            new FileInfoMatcherDescription("org.eclipse.core.resources.regexFilterMatcher", "\\..*"),
                            IResource.NONE,
                            null);
                    folder.createLink(location, IResource.BACKGROUND_REFRESH, progress);
                    InlayNature.addTo(project);
                },
                monitor);
        return folder;
    }
}
