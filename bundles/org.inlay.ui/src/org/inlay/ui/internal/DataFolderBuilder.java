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
import org.inlay.core.engine.BuildPipeline;
import org.inlay.core.engine.EngineBuild;
import org.inlay.core.files.FileChange;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.BuildFollower;

/**
 * Checks and builds each Data folder of a workspace project. It keeps its own model and moves it from snapshot to
 * snapshot, so only what has changed is checked and built again.
 */
public final class DataFolderBuilder extends IncrementalProjectBuilder {
    public static final String ID = "org.inlay.ui.builder";
    private static final String FOLLOWERS = "org.inlay.ui.buildFollowers";

    private final Map<IContainer, Project> projects = new HashMap<>();

    @Override
    protected IProject[] build(int kind, Map<String, String> arguments, IProgressMonitor monitor) throws CoreException {
        // A folder that has lost its inlay.yaml is still built, so that the loss is reported.
        projects.keySet().removeIf(folder -> !folder.exists());
        Set<IContainer> folders = new LinkedHashSet<>(projects.keySet());
        folders.addAll(DataFolders.findIn(getProject()));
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

    /** A cancelled build leaves the markers unchanged, and makes the next build a full one. */
    private void buildUnlessCancelled(IContainer folder, IProgressMonitor monitor) throws CoreException {
        try {
            Builds.reportStatus(
                    folder,
                    Workers.reportingTo(new BuildProgressMonitor(folder, monitor), () -> build(folder, monitor)));
        } catch (OperationCanceledException cancelled) {
            forgetLastBuiltState();
            Builds.reportStatus(folder, Builds.State.CANCELLED);
            throw cancelled;
        }
        Optional.ofNullable(projects.get(folder)).ifPresent(Project::saveCache);
    }

    private Builds.State build(IContainer folder, IProgressMonitor monitor) throws CoreException {
        List<Problem> problems = new ArrayList<>();
        Builds.State state = Builds.State.UP_TO_DATE;
        try {
            if (!runPipeline(folder, problems, monitor).areOutputsCurrent()) {
                state = Builds.State.OUTPUTS_OUT_OF_DATE;
            } else if (problems.stream().anyMatch(Problem::isError)) {
                state = Builds.State.HAS_ERRORS;
            }
        } catch (Refusal refusal) {
            problems.addAll(
                    refusal.problems().isEmpty()
                            ? List.of(Problem.error(
                                    Location.startOf(Settings.FILE), "build-failed", refusal.getMessage()))
                            : refusal.problems());
            state = problems.stream().anyMatch(problem -> problem.rule().equals(EngineBuild.FOREIGN_EDIT))
                    ? Builds.State.EDITED_ELSEWHERE
                    : Builds.State.OUT_OF_DATE;
        }
        if (projects.containsKey(folder)) {
            problems.addAll(runFollowers(folder, projects.get(folder)));
        }
        ProblemMarkers.replaceAll(folder, Optional.ofNullable(projects.get(folder)), problems);
        return state;
    }

    /** @param problems collects the problems that the pipeline finds, even if it ends in a refusal */
    private BuildPipeline runPipeline(IContainer folder, List<Problem> problems, IProgressMonitor monitor)
            throws CoreException {
        SnapshotJob snapshots = SnapshotJob.of(folder);
        Project project = projects.computeIfAbsent(folder, first -> Project.withCachedResults(snapshots.latest()));
        BuildPipeline pipeline = new BuildPipeline(project, false);
        try {
            project.folder().inTurn(() -> {
                // Under the lock, a scan sees all of another process's change, even before the watcher does.
                project.moveTo(Futures.await(snapshots.scan(), monitor));
                return pipeline.run(project.settings().engine(), false);
            });
        } finally {
            problems.addAll(pipeline.problems());
            for (FileChange change : pipeline.changes().changes()) {
                if (!change.isInternal()
                        && !change.path().startsWith("../")
                        && !project.snapshot().isInListedOutput(change.path())) {
                    folder.getFile(IPath.forPosix(change.path())).refreshLocal(IResource.DEPTH_ZERO, null);
                }
            }
        }
        return pipeline;
    }

    private static List<Problem> runFollowers(IContainer folder, Project project) throws CoreException {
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
