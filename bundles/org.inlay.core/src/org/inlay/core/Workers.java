package org.inlay.core;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.emf.ecore.impl.EPackageImpl;

/** Runs loops whose length grows with the project, with progress reporting and cancellation. */
public final class Workers {
    private static final ThreadLocal<IProgressMonitor> MONITOR = ThreadLocal.withInitial(NullProgressMonitor::new);

    /** Work that may fail. */
    public interface Task<T, E extends Exception> {
        T run() throws E;
    }

    private Workers() {}

    /**
     * Runs work on this thread. The loops that it starts through this class report to the monitor.
     *
     * @throws OperationCanceledException if the monitor is cancelled. A project that was being refreshed catches up at
     *     its next {@link Project#refresh()}.
     */
    public static <T, E extends Exception> T reportingTo(IProgressMonitor monitor, Task<T, E> work) throws E {
        IProgressMonitor outer = MONITOR.get();
        MONITOR.set(monitor);
        try {
            return work.run();
        } finally {
            MONITOR.set(outer);
        }
    }

    /**
     * Wraps the items of a loop that the caller runs on this thread. Each step reports progress and can be cancelled.
     *
     * @param doing what the user is told, such as "Writing files"
     */
    public static <S> Iterable<S> over(String doing, Collection<S> items) {
        return () -> new Iterator<>() {

            private final ProgressReporter progress = new ProgressReporter(MONITOR.get(), doing, items.size());
            private final Iterator<S> rest = items.iterator();
            private int taken;

            @Override
            public boolean hasNext() {
                return rest.hasNext();
            }

            @Override
            public S next() {
                progress.advanceTo(taken++);
                return rest.next();
            }
        };
    }

    /**
     * Runs a task for each item on this thread, and returns the results in order.
     *
     * @param doing what the user is told, such as "Checking documents"
     */
    public static <S, T> List<T> inTurn(String doing, List<S> items, Function<S, T> task) {
        return new Loop<>(doing, items, task).on(1);
    }

    /**
     * Runs a task for each item on all cores, and returns the results in order. Each item must stand for a different
     * document of the project. A task may walk, resolve and {@link Project#keep keep results about} its own document,
     * read the attributes and {@link Ref#to names} of the resources that the document refers to, and query the index
     * and the settings. It must not use a {@link Project#service service}.
     *
     * <p>If tasks fail, the first item's failure is thrown, once no task is running.
     */
    public static <S, T> List<T> atOnce(Project project, String doing, List<S> items, Function<S, T> task) {
        return atOnce(project.types(), doing, items, task);
    }

    static <S, T> List<T> atOnce(ResourceTypes types, String doing, List<S> items, Function<S, T> task) {
        // EMF initialises a dynamic metamodel lazily, which is not thread-safe.
        boolean isThreadSafe = types.metamodels().stream().noneMatch(model -> model.getClass() == EPackageImpl.class);
        return new Loop<>(doing, items, task)
                .on(isThreadSafe ? Math.min(items.size(), Runtime.getRuntime().availableProcessors()) : 1);
    }

    /**
     * Workers take one item at a time, since documents of similar size are adjacent and fixed ranges would be uneven.
     */
    private static final class Loop<S, T> {
        private final Thread caller = Thread.currentThread();
        private final AtomicInteger next = new AtomicInteger();
        private final ProgressReporter progress;
        private final List<S> items;
        private final Function<S, T> task;
        private final List<T> results;
        private int failedAt = Integer.MAX_VALUE;
        private Throwable failure;

        Loop(String doing, List<S> items, Function<S, T> task) {
            this.progress = new ProgressReporter(MONITOR.get(), doing, items.size());
            this.items = items;
            this.task = task;
            this.results = new ArrayList<>(Collections.nCopies(items.size(), null));
        }

        List<T> on(int threads) {
            IntStream.range(0, threads).parallel().forEach(worker -> work());
            if (failure instanceof Error error) {
                throw error;
            }
            if (failure != null) {
                throw (RuntimeException) failure;
            }
            return results;
        }

        private void work() {
            for (int item = next.getAndIncrement(); item < items.size(); item = next.getAndIncrement()) {
                try {
                    // A monitor is not thread-safe.
                    if (Thread.currentThread() == caller) {
                        progress.advanceTo(item);
                    }
                    results.set(item, task.apply(items.get(item)));
                } catch (RuntimeException | Error e) {
                    fail(item, e);
                }
            }
        }

        private synchronized void fail(int item, Throwable cause) {
            next.set(items.size());
            if (item < failedAt) {
                failedAt = item;
                failure = cause;
            }
        }
    }
}
