package org.inlay.bake.ui;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;

/**
 * Draws the latest request in the background, as fast as it can. Unlike a {@code LatestResultJob}, it shows a picture
 * even if a newer one has been asked for meanwhile, so that a view keeps moving during a drag.
 */
final class ContinuousDrawJob {
    private final Job job;
    private volatile Supplier<Runnable> latest;

    ContinuousDrawJob(Widget owner, String name) {
        Display display = owner.getDisplay();
        job = Job.createSystem(name, (ICoreRunnable) monitor -> {
            Runnable show = latest.get();
            if (!display.isDisposed()) {
                display.asyncExec(() -> {
                    if (!owner.isDisposed()) {
                        show.run();
                    }
                });
            }
        });
        // A job of a lower priority starts only after a delay.
        job.setPriority(Job.INTERACTIVE);
    }

    /** @param show receives the drawing on the UI thread */
    <T> void submit(Supplier<T> draw, Consumer<T> show) {
        latest = () -> {
            T drawn = draw.get();
            return () -> show.accept(drawn);
        };
        job.schedule();
    }
}
