package org.inlay.ui.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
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
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;
import org.inlay.core.Project;
import org.inlay.core.engine.EngineBuild;
import org.inlay.core.problems.Wording;
import org.inlay.refactoring.EngineSync;
import org.inlay.ui.BackgroundWork;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;

/** Tracks the build state of each project, and runs the commands that build or sync the engine's files. */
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
            LISTENERS.forEach(Runnable::run);
        }
    }

    /** Records the step that a running build has reached. Called on the builder's thread. */
    public static void reportStatus(IContainer project, Step step) {
        STEPS.put(project, step);
        STATES.put(project, State.BUILDING);
        LISTENERS.forEach(Runnable::run);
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

    /** Merges the edits that were made to the engine's files into the documents, and shows the result. */
    public static void takeEngineEdits(OpenProject open) {
        String title = "Take the Engine's Edits";
        if (Operations.saveAll(open)) {
            RefusalDialogs.attempt(
                    title,
                    () -> askAndSync(open, title).ifPresent(sync -> {
                        Operations.run(open, project -> sync.changes());
                        request(open.container());
                        List<?> done = Stream.concat(sync.taken().stream(), sync.moves().stream())
                                .toList();
                        String taken = done.isEmpty()
                                ? "No edit was taken."
                                : RefusalDialogs.asSentence(Wording.shortList(done, 12));
                        MessageDialog.open(
                                sync.left().isEmpty() ? MessageDialog.INFORMATION : MessageDialog.WARNING,
                                RefusalDialogs.shell(),
                                title,
                                RefusalDialogs.describe(taken, sync.left()),
                                SWT.NONE);
                    }));
        }
    }

    /** Computes the sync. Returns empty if ids were shifted and the user cancels the choice of whose to keep. */
    private static Optional<EngineSync> askAndSync(OpenProject open, String title) {
        Project saved = open.scannedCopy();
        EngineSync sync = BackgroundWork.compute(title, monitor -> EngineSync.of(saved));
        if (!sync.needsChoice()) {
            return Optional.of(sync);
        }
        String question = RefusalDialogs.describe(
                "The engine's editor has shifted ids. Whose do you keep?\n\nWith Inlay's, no id changes, and the engine's files get them back. With the engine's, the documents are renumbered, which is right if a server has stored the new ids.",
                sync.left());
        int answer = MessageDialog.open(
                MessageDialog.QUESTION,
                RefusalDialogs.shell(),
                "Whose Ids?",
                question,
                SWT.NONE,
                "Keep Inlay's",
                "Keep the Engine's",
                "Cancel");
        return answer == 0 || answer == 1
                ? Optional.of(BackgroundWork.compute(
                        title,
                        monitor -> EngineSync.of(
                                saved,
                                Optional.of(answer == 0 ? EngineSync.IdsToKeep.INLAY : EngineSync.IdsToKeep.ENGINE))))
                : Optional.empty();
    }

    /** Writes the engine's files over another program's edits, once the user has confirmed it. */
    public static void overwriteEngineEdits(OpenProject open) {
        String title = "Overwrite the Engine's Edits";
        String question =
                "Write the engine's files from the saved documents?\n\nA copy of each file that another program has edited is kept in "
                        + EngineBuild.BACKUPS + ".";
        if (RefusalDialogs.confirm(title, question, "Overwrite")) {
            RefusalDialogs.attempt(
                    title,
                    () -> BackgroundWork.compute(title, monitor -> {
                        Project saved = Project.open(open.project().folder().root());
                        return saved.apply(EngineBuild.of(saved, true).changes());
                    }));
            request(open.container());
        }
    }
}
