package org.inlay.ui.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Platform;
import org.inlay.core.Project;
import org.inlay.core.Settings;
import org.inlay.core.Workers;
import org.inlay.core.engine.Build;
import org.inlay.core.engine.Outputs;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.BuildFollower;
import org.inlay.ui.Builds;
import org.inlay.ui.DataFolders;

/**
 * Checks and builds each Data folder of a workspace project. It keeps a model of its own of the saved files, which
 * reads, checks and lowers again only what has changed.
 */
public final class Builder extends IncrementalProjectBuilder {
    public static final String ID = "org.inlay.ui.builder";
    private static final String FOLLOWERS = "org.inlay.ui.buildFollowers";

    private final Map<IContainer, Project> projects = new HashMap<>();

    @Override
    protected IProject[] build(int kind, Map<String, String> arguments, IProgressMonitor monitor) throws CoreException {
        // A folder that has lost its inlay.yaml is still built, so that the loss is reported.
        projects.keySet().removeIf(folder -> !folder.exists());
        Set<IContainer> folders = new LinkedHashSet<>(projects.keySet());
        folders.addAll(DataFolders.in(getProject()));
        IResourceDelta delta = kind == FULL_BUILD ? null : getDelta(getProject());
        for (IContainer folder : folders) {
            if (delta == null || delta.findMember(folder.getProjectRelativePath()) != null) {
                buildUnlessCancelled(folder, monitor);
            }
        }
        return null;
    }

    @Override
    protected void clean(IProgressMonitor monitor) throws CoreException {
        projects.clear();
        getProject().deleteMarkers(Builds.MARKER, false, IResource.DEPTH_INFINITE);
    }

    /** A cancelled build leaves the markers as they were, and the next one makes up for it. */
    private void buildUnlessCancelled(IContainer folder, IProgressMonitor monitor) throws CoreException {
        try {
            Builds.report(folder, Workers.reportingTo(new BuildProgress(folder, monitor), () -> build(folder)));
        } catch (OperationCanceledException cancelled) {
            forgetLastBuiltState();
            Builds.report(folder, Builds.State.CANCELLED);
            throw cancelled;
        }
        Optional.ofNullable(projects.get(folder)).ifPresent(project -> {
            project.saveCache();
            project.release();
        });
    }

    private Builds.State build(IContainer folder) throws CoreException {
        List<Problem> problems;
        Builds.State state;
        List<String> written = new ArrayList<>();
        List<Problem> further = new ArrayList<>();
        try {
            Project project = projects.computeIfAbsent(
                    folder, key -> Project.open(key.getLocation().toPath()));
            problems = project.folder().inTurn(() -> {
                project.refresh();
                further.addAll(updateOutputs(project, written));
                Build.recognise(project).apply(project.folder());
                Build build = Build.of(project, false);
                project.apply(build.changes());
                written.addAll(build.changes().paths());
                return build.problems();
            });
            state = Builds.State.UP_TO_DATE;
        } catch (Refusal refusal) {
            problems = refusal.problems().isEmpty()
                    ? List.of(Problem.error(Location.startOf(Settings.FILE), "build-failed", refusal.getMessage()))
                    : refusal.problems();
            state = problems.stream().anyMatch(problem -> problem.rule().equals(Build.FOREIGN_EDIT))
                    ? Builds.State.EDITED_ELSEWHERE
                    : Builds.State.OUT_OF_DATE;
        } finally {
            for (String path : written) {
                if (!path.startsWith(Folder.STATE)) {
                    folder.getFile(IPath.forPosix(path)).refreshLocal(IResource.DEPTH_ZERO, null);
                }
            }
        }
        List<Problem> all = new ArrayList<>(problems);
        all.addAll(further);
        if (projects.containsKey(folder)) {
            all.addAll(follow(folder, projects.get(folder)));
        }
        Markers.show(folder, Optional.ofNullable(projects.get(folder)), all);
        return state;
    }

    /** An output that cannot be written does not keep the engine's files from being so. */
    private static List<Problem> updateOutputs(Project project, List<String> written) {
        Outputs outputs = Outputs.of(project);
        try {
            project.apply(outputs.changes());
            written.addAll(outputs.changes().paths());
            return outputs.problems();
        } catch (Refusal refusal) {
            return List.of(Problem.error(Location.startOf(Settings.FILE), Outputs.STALE, refusal.getMessage()));
        }
    }

    private static List<Problem> follow(IContainer folder, Project project) throws CoreException {
        List<Problem> problems = new ArrayList<>();
        for (IConfigurationElement follower : Platform.getExtensionRegistry().getConfigurationElementsFor(FOLLOWERS)) {
            try {
                problems.addAll(((BuildFollower) follower.createExecutableExtension("class")).follow(folder, project));
            } catch (Refusal refusal) {
                problems.add(Problem.warning(Location.startOf(Settings.FILE), "build-failed", refusal.getMessage()));
            }
        }
        return problems;
    }
}
