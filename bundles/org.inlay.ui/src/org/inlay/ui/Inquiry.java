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

/** Works out in the background what a widget is to show. Only the answer to the latest question reaches it. */
public final class Inquiry {
    /** Of the jobs. */
    public static final String FAMILY = "org.inlay.ui.inquiry";

    private final Widget owner;
    private final String name;
    private Question<?> open;

    /** @param name what the user is told, if it takes long */
    public Inquiry(Widget owner, String name) {
        this.owner = owner;
        this.name = name;
        owner.addDisposeListener(event -> withdraw());
    }

    /** @param show gets the answer on the UI thread */
    public <T> void ask(Supplier<T> question, Consumer<T> show) {
        withdraw();
        open = new Question<>(question, show);
        open.job.schedule();
    }

    /** The same, but with no wait if the question is quick to answer. */
    public <T> void ask(boolean isQuick, Supplier<T> question, Consumer<T> show) {
        if (isQuick) {
            withdraw();
            show.accept(question.get());
        } else {
            ask(question, show);
        }
    }

    /** False once the answer is shown, and also if the user has cancelled the work. */
    public boolean isAnswerComing() {
        return open != null && (open.job.getState() != Job.NONE || open.answer != null);
    }

    public void withdraw() {
        if (open != null) {
            open.job.cancel();
            open = null;
        }
    }

    /** Waits until what was asked is shown. The event loop runs meanwhile. */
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

        /** One that has failed, or was cancelled, has no answer. */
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
