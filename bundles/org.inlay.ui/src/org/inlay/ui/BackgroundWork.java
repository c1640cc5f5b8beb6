package org.inlay.ui;

import java.lang.reflect.InvocationTargetException;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.ui.PlatformUI;
import org.inlay.core.Workers;
import org.inlay.core.problems.Cancellation;
import org.inlay.core.problems.Refusal;

/** Runs long work off the UI thread, under a busy cursor that turns into a progress dialog. */
public final class BackgroundWork {

    /** A piece of background work that returns a result. */
    public interface Task<T> {
        /** Does the work. It must not touch a widget or the shared model. */
        T run(IProgressMonitor monitor) throws CoreException;
    }

    private BackgroundWork() {}

    /**
     * Runs a task under an indeterminate progress bar. The loops of {@link Workers} report their progress below it.
     *
     * @throws Refusal if the task refuses or the workspace fails
     */
    public static <T> T compute(String name, Task<T> task) {
        return inBackground(monitor -> {
            monitor.beginTask(name, IProgressMonitor.UNKNOWN);
            return task.run(monitor.slice(0));
        });
    }

    /** Like {@link #compute}, for a task that reports its own progress. */
    public static <T> T computeWithProgress(String name, Task<T> task) {
        return inBackground(
                monitor -> task.run(SubMonitor.convert(monitor, name, 1).split(1)));
    }

    private static <T> T inBackground(Task<T> task) {
        AtomicReference<T> result = new AtomicReference<>();
        try {
            PlatformUI.getWorkbench().getProgressService().busyCursorWhile(monitor -> {
                try {
                    result.set(Workers.reportingTo(monitor, () -> task.run(monitor)));
                } catch (CoreException e) {
                    throw new InvocationTargetException(e);
                }
            });
            return result.get();
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof CoreException failure) {
                throw Refusal.of(failure.getStatus().getMessage());
            }
            throw e.getCause() instanceof RuntimeException unchecked
                    ? unchecked
                    : new IllegalStateException(e.getCause());
        } catch (InterruptedException e) {
            throw new Cancellation();
        }
    }
}
