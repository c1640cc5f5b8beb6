package org.inlay.ui;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.eclipse.core.commands.operations.IUndoContext;
import org.eclipse.core.commands.operations.IUndoableOperation;
import org.eclipse.core.commands.operations.OperationHistoryFactory;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.swt.widgets.Display;
import org.inlay.core.Index;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Workers;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.internal.Futures;
import org.inlay.ui.internal.OperationUndo;
import org.inlay.ui.internal.ProjectChange;
import org.inlay.ui.internal.WorkspaceProject;
import org.inlay.ui.internal.session.FileOperationHistory;

/**
 * Runs operations one after another in the background, each as one step that can be undone. Unlike {@link Operations},
 * it never disables the window, so no key is lost while the user types on. The callbacks run on the UI thread, once the
 * {@link OpenProject#project() working copies} show the result.
 */
public final class OperationQueue {
    /** The number of steps that can be undone. Each cell that is typed into a table is one. */
    private static final int UNDO_LIMIT = 100;

    private final WorkspaceProject open;
    private final IUndoContext undoContext;
    private final Display display = Display.getCurrent();
    private final Queue<Consumer<IProgressMonitor>> steps = new ConcurrentLinkedQueue<>();
    private final Job job;
    /** Used only by the job. */
    private final Project project;

    private int unfinished;

    /**
     * @param name the job's name, which the user sees if it takes long
     * @param undoes tests the path of a file; {@link #undo} takes back the latest operation that changed such a file
     */
    public OperationQueue(OpenProject open, String name, Predicate<String> undoes) {
        this.open = WorkspaceProject.of(open);
        project = open.copy();
        undoContext = OperationUndo.contextOf(file ->
                open.container().getFullPath().isPrefixOf(file.getFullPath()) && undoes.test(open.pathOf(file)));
        job = new Job(name) {
            @Override
            protected IStatus run(IProgressMonitor monitor) {
                Optional.ofNullable(steps.poll()).ifPresent(step -> step.accept(monitor));
                return Status.OK_STATUS;
            }

            @Override
            public boolean belongsTo(Object family) {
                return family == OperationQueue.class || LatestResultJob.FAMILY.equals(family);
            }
        };
        job.setPriority(Job.INTERACTIVE);
    }

    /**
     * Queues an operation, which will see what the earlier ones have written.
     *
     * @param inputs the resources that it reads or changes; the user is asked to save those with unsaved changes
     * @param done receives the label of the changes
     */
    public void submit(
            Collection<Ref> inputs,
            Function<Project, ChangeSet> operation,
            Consumer<String> done,
            Consumer<Refusal> refused) {
        add(monitor -> perform(inputs, operation, monitor), done, refused);
    }

    /** Queues the undoing of the latest operation, wherever it was started. */
    public void undo(Consumer<String> done, Consumer<Refusal> refused) {
        add(monitor -> step(true, monitor), done, refused);
    }

    /** Queues the redoing of the operation that was last undone. */
    public void redo(Consumer<String> done, Consumer<Refusal> refused) {
        add(monitor -> step(false, monitor), done, refused);
    }

    /** Whether a callback is still to be called. */
    public boolean isBusy() {
        return unfinished > 0;
    }

    /** Waits for all that is queued. The event loop runs meanwhile. */
    public void await() {
        while (isBusy()) {
            if (!display.readAndDispatch()) {
                display.sleep();
            }
        }
    }

    private void add(Function<IProgressMonitor, String> work, Consumer<String> done, Consumer<Refusal> refused) {
        unfinished++;
        steps.add(monitor -> {
            Runnable callback = () -> refused.accept(Refusal.of("the change was interrupted"));
            try {
                String label = Workers.reportingTo(monitor, () -> work.apply(monitor));
                callback = () -> done.accept(label);
            } catch (Refusal refusal) {
                callback = () -> refused.accept(refusal);
            } finally {
                finish(callback);
            }
        });
        job.schedule();
    }

    private void finish(Runnable callback) {
        if (!steps.isEmpty()) {
            job.schedule();
        }
        display.asyncExec(() -> {
            unfinished--;
            callback.run();
        });
    }

    private String perform(Collection<Ref> inputs, Function<Project, ChangeSet> operation, IProgressMonitor monitor) {
        Index index = open.snapshot().index();
        Set<Ref> documents =
                inputs.stream().map(open.snapshot().types()::documentOf).collect(Collectors.toSet());
        Predicate<String> isInput = path -> index.inFile(path)
                .filter(entry -> documents.contains(entry.ref()))
                .isPresent();
        if (!display.syncCall(() -> Operations.save(open, isInput))) {
            throw Refusal.of("nothing was changed, since another editor has unsaved changes");
        }
        project.moveTo(open.snapshot());
        ChangeSet changes = operation.apply(project);
        if (!changes.isEmpty()) {
            try {
                Operations.perform(open, changes, monitor);
            } catch (CoreException e) {
                throw Refusal.of(e.getStatus().getMessage());
            }
            OperationUndo.keepAtLeast(UNDO_LIMIT);
            OperationUndo.record(open, changes);
            Futures.await(open.startRefresh(changes.paths()), new NullProgressMonitor());
        }
        return changes.label();
    }

    private String step(boolean isUndo, IProgressMonitor monitor) {
        IOperationHistory history = OperationHistoryFactory.getOperationHistory();
        IUndoableOperation next =
                isUndo ? history.getUndoOperation(undoContext) : history.getRedoOperation(undoContext);
        if (next == null) {
            throw Refusal.of("there is nothing to " + (isUndo ? "undo" : "redo"));
        }
        ChangeSet changes = FileOperationHistory.changesToApply(next);
        // The platform would drop a step that fails, although this one may work once an editor is saved or closed.
        RefactoringStatus validity = new ProjectChange(open, changes, List.of()).isValid(monitor);
        if (validity.hasFatalError()) {
            throw Refusal.of(validity.getMessageMatchingSeverity(RefactoringStatus.FATAL));
        }
        try {
            IStatus status =
                    isUndo ? history.undoOperation(next, monitor, null) : history.redoOperation(next, monitor, null);
            if (!status.isOK()) {
                throw Refusal.of("the files have changed since, so that step cannot be taken");
            }
        } catch (ExecutionException e) {
            throw Refusal.of(e.getMessage());
        }
        Futures.await(open.startRefresh(changes.paths()), new NullProgressMonitor());
        return next.getLabel();
    }
}
