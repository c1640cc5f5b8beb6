package org.inlay.core;

import java.util.concurrent.TimeUnit;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;

/**
 * Reports one loop's progress to a monitor at intervals, and stops the loop if the monitor is cancelled. Not
 * thread-safe.
 */
final class Progress {

    /** The number of items between two reports, unless the items are slow. */
    private static final int MANY = 64;

    private static final long SLOW_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private final IProgressMonitor monitor;
    private final String doing;
    private final int total;
    private int reported;
    private long reportedAt = System.nanoTime();

    Progress(IProgressMonitor monitor, String doing, int total) {
        this.monitor = monitor;
        this.doing = doing;
        this.total = total;
        if (total > MANY) {
            report(0);
        }
    }

    /** @throws OperationCanceledException if the monitor has been cancelled */
    void reach(int item) {
        if (item >= reported + MANY || System.nanoTime() - reportedAt > SLOW_NANOS) {
            report(item);
        }
    }

    private void report(int item) {
        monitor.subTask(doing + ": " + item + " of " + total);
        if (monitor.isCanceled()) {
            throw new OperationCanceledException();
        }
        reported = item;
        reportedAt = System.nanoTime();
    }
}
