package org.inlay.ui.internal;

import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.inlay.core.problems.Cancellation;
import org.inlay.ui.BackgroundWork;

/** Waits for the result of another thread in a way that the user can cancel. */
public final class Futures {
    /** A wait that is too short for the user to notice. */
    private static final long UNNOTICED_MILLIS = 50;

    private Futures() {}

    /** Waits for another thread's result. If that takes more than a moment, the event loop runs meanwhile. */
    public static <T> T await(String name, Future<T> result) {
        return poll(result).orElseGet(() -> BackgroundWork.compute(name, monitor -> await(result, monitor)));
    }

    /** Waits for a result, on a thread other than the UI thread, until the monitor is cancelled. */
    public static <T> T await(Future<T> result, IProgressMonitor monitor) {
        Optional<T> value = poll(result);
        while (value.isEmpty()) {
            if (monitor.isCanceled()) {
                throw new OperationCanceledException();
            }
            value = poll(result);
        }
        return value.get();
    }

    private static <T> Optional<T> poll(Future<T> result) {
        try {
            return Optional.of(result.get(UNNOTICED_MILLIS, TimeUnit.MILLISECONDS));
        } catch (TimeoutException notYet) {
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Cancellation();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException unchecked
                    ? unchecked
                    : new IllegalStateException(e.getCause());
        }
    }
}
