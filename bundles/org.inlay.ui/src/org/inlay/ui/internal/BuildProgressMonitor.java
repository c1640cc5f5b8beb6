package org.inlay.ui.internal;

import java.util.concurrent.TimeUnit;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.ProgressMonitorWrapper;

/** Reports a build's steps to {@link Builds} only once the build has taken long, so that quick ones do not flicker. */
final class BuildProgressMonitor extends ProgressMonitorWrapper {
    private static final long QUIET_NANOS = TimeUnit.MILLISECONDS.toNanos(400);

    private final IContainer folder;
    private long lastReportNanos = System.nanoTime();

    BuildProgressMonitor(IContainer folder, IProgressMonitor monitor) {
        super(monitor);
        this.folder = folder;
    }

    @Override
    public void subTask(String name) {
        super.subTask(name);
        if (System.nanoTime() - lastReportNanos > QUIET_NANOS) {
            lastReportNanos = System.nanoTime();
            Builds.reportStatus(folder, new Builds.Step(name, this));
        }
    }
}
