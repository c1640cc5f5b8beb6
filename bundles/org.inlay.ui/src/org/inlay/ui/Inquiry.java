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
public final class Inquiry {
    /** The job family of the background computations. */
    public static final String FAMILY = "org.inlay.ui.inquiry";

    private final Widget owner;
    private final String name;
    private Question<?> open;

    /** @param name the job's name, which the user sees if it takes long */
    public Inquiry(Widget owner, String name) {
        this.owner = owner;
        this.name = name;
        owner.addDisposeListener(event -> withdraw());
    }

    /**
     * Cancels the pending request, if any, and starts a new one.
     *
     * @param show receives the result on the UI thread
     */
    public <T> void ask(Supplier<T> question, Consumer<T> show) {
        withdraw();
        open = new Question<>(question, show);
        open.job.schedule();
    }

    /** Starts a request. If {@code isQuick}, the result is computed and shown at once, on the calling thread. */
    public <T> void ask(boolean isQuick, Supplier<T> question, Consumer<T> show) {
        if (isQuick) {
            withdraw();
            show.accept(question.get());
        } else {
            ask(question, show);
        }
    }

    /** Whether a result is still to be shown. False if the user has cancelled the job. */
    public boolean isAnswerComing() {
        return open != null && (open.job.getState() != Job.NONE || open.answer != null);
    }

    public void withdraw() {
        if (open != null) {
            open.job.cancel();
            open = null;
        }
    }

    /** Waits until the pending result is shown. The event loop runs meanwhile. */
    public void finish() {
        while (open != null) {
            Question<?> awaited = open;
            Work.compute(name, monitor -> {
                try {
                    return awaited.job.join(0, monitor);
                } catch (InterruptedException e) {
                    throw new OperationCanceledException();
                }
            });
            awaited.deliver();
        }
    }

    private final class Question<T> {
        private final Consumer<T> show;
        private final Job job;
        private volatile T answer;

        Question(Supplier<T> question, Consumer<T> show) {
            Display display = owner.getDisplay();
            this.show = show;
            this.job = new Job(name) {
                @Override
                protected IStatus run(IProgressMonitor monitor) {
                    answer = Workers.reportingTo(monitor, question::get);
                    if (!display.isDisposed()) {
                        display.asyncExec(Question.this::deliver);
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
        void deliver() {
            if (open == this) {
                open = null;
                if (answer != null) {
                    show.accept(answer);
                }
            }
        }
    }
}
