package org.inlay.ui;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.core.resources.IResource;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.internal.ProjectRegistry;

/** Finds the projects that are open in the workbench. The current one is that which the Resources view shows. */
public final class OpenProjects {
    private OpenProjects() {}

    /** Returns the current project, or empty if none is open. */
    public static Optional<OpenProject> current() {
        return ProjectRegistry.current();
    }

    /**
     * Returns the current project.
     *
     * @throws Refusal if there is none
     */
    public static OpenProject requireCurrent() {
        return current().orElseThrow(() -> Refusal.of("open a project first"));
    }

    /** Makes a project the current one, as a part does when it takes the focus. */
    public static void makeCurrent(OpenProject project) {
        ProjectRegistry.makeCurrent(project);
    }

    /**
     * Calls the listener at once, and then whenever the current project changes or another becomes current, until the
     * owner is disposed. The owner must have a grid layout.
     */
    public static void trackCurrent(Composite owner, Runnable listener) {
        // A hidden widget owns the listener and is disposed at each switch, so that no old project is kept alive.
        AtomicReference<Composite> subscription = new AtomicReference<>();
        Runnable switched = () -> {
            Composite next = new Composite(owner, SWT.NONE);
            GridDataFactory.fillDefaults().exclude(true).applyTo(next);
            Optional.ofNullable(subscription.getAndSet(next)).ifPresent(Composite::dispose);
            current().ifPresent(open -> open.onChange(next, changed -> listener.run()));
            listener.run();
        };
        ProjectRegistry.onSwitch(owner, switched);
        switched.run();
    }

    /** Returns the project that contains a file or folder, or empty if there is none or it cannot be opened. */
    public static Optional<OpenProject> containing(IResource resource) {
        try {
            return ProjectRegistry.find(resource);
        } catch (Refusal unreadable) {
            return Optional.empty();
        }
    }
}
