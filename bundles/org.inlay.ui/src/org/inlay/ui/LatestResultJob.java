package org.inlay.ui;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;
import org.inlay.core.Workers;

/** Computes in the background what a widget shows. Only the result of the latest request is delivered. */
public final class LatestResultJob {
    /** The job family of the background computations. */
    public static final String FAMILY = "org.inlay.ui.backgroundResults";

    private final Widget owner;
    private final String name;
    private PendingRequest<?> pending;

    /**
     * Creates a job that delivers nothing once the owner is disposed.
     *
     * @param name the job's name, which the user sees if it takes long
     */
    public LatestResultJob(Widget owner, String name) {
        this.owner = owner;
        this.name = name;
        owner.addDisposeListener(event -> cancel());
    }

    /**
     * Cancels the pending request, if any, and starts a new one.
     *
     * @param show receives the result on the UI thread
     */
    public <T> void submit(Supplier<T> question, Consumer<T> show) {
        cancel();
        pending = new PendingRequest<>(question, show);
        pending.job.schedule();
    }

    /** Starts a request. If {@code isQuick}, the result is computed and shown at once, on the calling thread. */
    public <T> void submit(boolean isQuick, Supplier<T> question, Consumer<T> show) {
        if (isQuick) {
            cancel();
            show.accept(question.get());
        } else {
            submit(question, show);
        }
    }

    /** Whether a result is still to be shown. False if the user has cancelled the job. */
    public boolean isResultPending() {
        return pending != null && (pending.job.getState() != Job.NONE || pending.result != null);
    }

    /** Cancels the pending request, if there is one. */
    public void cancel() {
        if (pending != null) {
            pending.job.cancel();
            pending = null;
        }
    }

    /** Waits until the pending result is shown. The event loop runs meanwhile. */
    public void awaitResult() {
        while (pending != null) {
            PendingRequest<?> awaited = pending;
            BackgroundWork.compute(name, monitor -> {
                try {
                    return awaited.job.join(0, monitor);
                } catch (InterruptedException e) {
                    throw new OperationCanceledException();
                }
            });
            awaited.showResult();
        }
    }

    private final class PendingRequest<T> {
        private final Consumer<T> show;
        private final Job job;
        private volatile T result;

        PendingRequest(Supplier<T> question, Consumer<T> show) {
            Display display = owner.getDisplay();
            this.show = show;
            this.job = new Job(name) {
                @Override
                protected IStatus run(IProgressMonitor monitor) {
                    result = Workers.reportingTo(monitor, question::get);
                    if (!display.isDisposed()) {
                        display.asyncExec(PendingRequest.this::showResult);
                    }
                    return Status.OK_STATUS;
                }

                @Override
                public boolean belongsTo(Object family) {
                    return FAMILY.equals(family);
                }
            };
            job.setPriority(Job.INTERACTIVE);
        }

        /** Shows the result if this is still the latest request. A failed or cancelled job has no result. */
        void showResult() {
            if (pending == this) {
                pending = null;
                if (result != null) {
                    show.accept(result);
                }
            }
        }
    }
}
