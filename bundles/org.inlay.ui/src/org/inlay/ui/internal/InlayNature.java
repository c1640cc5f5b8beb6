package org.inlay.ui.internal;

import java.util.stream.Stream;
import org.eclipse.core.resources.ICommand;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IProjectNature;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;

/** Marks a workspace project as holding Data folders, and gives it the builder. */
public final class InlayNature implements IProjectNature {
    static final String ID = "org.inlay.ui.nature";

    private IProject project;

    public static boolean isOn(IProject project) {
        try {
            return project.hasNature(ID);
        } catch (CoreException closed) {
            return false;
        }
    }

    /** Adds the nature after the project's others, so that the project keeps its icon. */
    public static void addTo(IProject project) throws CoreException {
        if (!isOn(project)) {
            IProjectDescription description = project.getDescription();
            description.setNatureIds(Stream.concat(Stream.of(description.getNatureIds()), Stream.of(ID))
                    .toArray(String[]::new));
            project.setDescription(description, null);
        }
    }

    @Override
    public void configure() throws CoreException {
        IProjectDescription description = project.getDescription();
        ICommand builder = description.newCommand();
        builder.setBuilderName(DataFolderBuilder.ID);
        description.setBuildSpec(
                Stream.concat(otherBuilders(description), Stream.of(builder)).toArray(ICommand[]::new));
        project.setDescription(description, null);
    }

    @Override
    public void deconfigure() throws CoreException {
        IProjectDescription description = project.getDescription();
        description.setBuildSpec(otherBuilders(description).toArray(ICommand[]::new));
        project.setDescription(description, null);
        project.deleteMarkers(Builds.MARKER, false, IResource.DEPTH_INFINITE);
        DataFolders.findIn(project).forEach(folder -> Builds.reportStatus(folder, Builds.State.NOT_BUILT));
    }

    @Override
    public IProject getProject() {
        return project;
    }

    @Override
    public void setProject(IProject project) {
        this.project = project;
    }

    private static Stream<ICommand> otherBuilders(IProjectDescription description) {
        return Stream.of(description.getBuildSpec())
                .filter(command -> !command.getBuilderName().equals(DataFolderBuilder.ID));
    }
}
