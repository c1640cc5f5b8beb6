package org.inlay.core;

import java.util.concurrent.TimeUnit;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;

/** Tells a monitor now and then how far one loop is, and stops the loop if it asks for that. For one thread. */
final class Progress {

    /** Fewer items than this are not worth a word of progress, unless they are slow. */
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

    /** @throws OperationCanceledException if the item is not to be started */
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
