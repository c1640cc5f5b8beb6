package org.inlay.core;

import java.util.concurrent.TimeUnit;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;

/**
 * Reports one loop's progress to a monitor at intervals, and stops the loop if the monitor is cancelled. Not
 * thread-safe.
 */
final class ProgressReporter {

    /** The number of items between two reports, unless the items are slow. */
    private static final int ITEMS_PER_REPORT = 64;

    private static final long SLOW_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private final IProgressMonitor monitor;
    private final String taskName;
    private final int total;
    private int reported;
    private long reportedAt = System.nanoTime();

    ProgressReporter(IProgressMonitor monitor, String taskName, int total) {
        this.monitor = monitor;
        this.taskName = taskName;
        this.total = total;
        if (total > ITEMS_PER_REPORT) {
            report(0);
        }
    }

    /** @throws OperationCanceledException if the monitor has been cancelled */
    void advanceTo(int item) {
        if (item >= reported + ITEMS_PER_REPORT || System.nanoTime() - reportedAt > SLOW_NANOS) {
            report(item);
        }
    }

    private void report(int item) {
        monitor.subTask(taskName + ": " + item + " of " + total);
        if (monitor.isCanceled()) {
            throw new OperationCanceledException();
        }
        reported = item;
        reportedAt = System.nanoTime();
    }
}
