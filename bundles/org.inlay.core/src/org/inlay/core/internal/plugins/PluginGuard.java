package org.inlay.core.internal.plugins;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Supplier;
import org.eclipse.core.runtime.OperationCanceledException;
import org.inlay.core.Settings;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

/**
 * Isolates the failures of third-party plug-ins, and names the plug-in in the message. A failure in Inlay's own code is
 * a bug, and is rethrown unchanged.
 */
public final class PluginGuard {
    /** The rule id of a plug-in's failure that belongs to no document. */
    public static final String FAILED = "plugin-failed";

    private static final Set<String> FAULTS = new ConcurrentSkipListSet<>();

    private PluginGuard() {}

    /** @throws Refusal that names the plug-in, if a call into one of its objects fails */
    public static <T> T call(Object extension, Supplier<T> work) {
        try {
            return work.get();
        } catch (Refusal | OperationCanceledException noFailure) {
            throw noFailure;
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            if (isOwn(extension)) {
                throw e;
            }
            throw Refusal.badInput(failureMessage(extension, e));
        }
    }

    public static void run(Object extension, Runnable work) {
        call(extension, () -> {
            work.run();
            return extension;
        });
    }

    public static String failureMessage(Object extension, Throwable failure) {
        return "the plug-in " + bundleOf(extension) + " failed in "
                + extension.getClass().getName() + ": " + failure;
    }

    /** Records a failure that has no caller to be thrown to. Every later check reports it. */
    public static void report(String message) {
        FAULTS.add(message);
    }

    public static List<Problem> problems() {
        return FAULTS.stream()
                .map(message -> Problem.warning(Location.startOf(Settings.FILE), FAILED, message))
                .toList();
    }

    /** Whether an object's class is Inlay's. */
    public static boolean isOwn(Object extension) {
        return isOwnBundle(bundleOf(extension));
    }

    static Throwable rootCause(Throwable failure) {
        return failure.getCause() == null ? failure : rootCause(failure.getCause());
    }

    static boolean isOwnBundle(String bundle) {
        return bundle.startsWith("org.inlay.");
    }

    private static String bundleOf(Object extension) {
        return Optional.ofNullable(FrameworkUtil.getBundle(extension.getClass()))
                .map(Bundle::getSymbolicName)
                .orElse("without a name");
    }
}
