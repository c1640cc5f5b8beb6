package org.inlay.ui.internal;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.resources.WorkspaceJob;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.ListenerList;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;

/** Tracks the build state of each project, and starts builds. */
public final class Builds {
    /** The id of the markers that the builder makes. */
    public static final String MARKER = "org.inlay.ui.problem";

    private static final Map<IContainer, State> STATES = new ConcurrentHashMap<>();
    private static final Map<IContainer, Step> STEPS = new ConcurrentHashMap<>();
    private static final ListenerList<Runnable> LISTENERS = new ListenerList<>();

    /** Whether the engine's files match the saved documents. */
    public enum State {
        /** The workspace project does not have Inlay's nature. */
        NOT_BUILT,
        BUILDING,
        CANCELLED,
        UP_TO_DATE,
        /** There are errors, but they keep no file from being written. */
        HAS_ERRORS,
        /** Errors keep the engine's files from being written. */
        OUT_OF_DATE,
        /** Errors keep some files of the outputs that the settings list from being written. */
        OUTPUTS_OUT_OF_DATE,
        /** Another program has edited the engine's files, so they are left alone. */
        EDITED_ELSEWHERE
    }

    /** The current step of a long build, and the monitor that cancels the build. */
    public record Step(String name, IProgressMonitor monitor) {}

    private Builds() {}

    /** Returns the current step, or empty unless a build is running and has taken long. */
    public static Optional<Step> currentStep(IContainer project) {
        return Optional.ofNullable(STEPS.get(project));
    }

    public static State state(IContainer project) {
        return InlayNature.isOn(project.getProject()) ? STATES.getOrDefault(project, State.BUILDING) : State.NOT_BUILT;
    }

    /** Calls the listener, until the owner is disposed, when a state or a step changes. */
    public static void onChange(Widget owner, Runnable listener) {
        Display display = owner.getDisplay();
        Runnable relay = () -> display.asyncExec(() -> {
            if (!owner.isDisposed()) {
                listener.run();
            }
        });
        LISTENERS.add(relay);
        owner.addDisposeListener(event -> LISTENERS.remove(relay));
    }

    /** Records a project's build state. Called by the builder, on its own thread. */
    public static void reportStatus(IContainer project, State state) {
        STEPS.remove(project);
        if (STATES.put(project, state) != state) {
            Listeners.notifyEach(LISTENERS, Runnable::run);
        }
    }

    /** Records the step that a running build has reached. Called on the builder's thread. */
    public static void reportStatus(IContainer project, Step step) {
        STEPS.put(project, step);
        STATES.put(project, State.BUILDING);
        Listeners.notifyEach(LISTENERS, Runnable::run);
    }

    /** Schedules a build even though no document has changed. May be called on any thread. */
    public static void request(IContainer project) {
        Job job = new WorkspaceJob("Building " + project.getName()) {
            @Override
            public IStatus runInWorkspace(IProgressMonitor monitor) throws CoreException {
                if (project.isAccessible() && InlayNature.isOn(project.getProject())) {
                    project.getProject()
                            .build(IncrementalProjectBuilder.FULL_BUILD, DataFolderBuilder.ID, null, monitor);
                }
                return Status.OK_STATUS;
            }

            @Override
            public boolean belongsTo(Object family) {
                return family == ResourcesPlugin.FAMILY_MANUAL_BUILD;
            }
        };
        job.setRule(project.getWorkspace().getRuleFactory().buildRule());
        job.schedule();
    }
}
