package org.inlay.merge.ui;

import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.inlay.core.Snapshot;
import org.inlay.ui.OpenProject;

/** Says when git may have done something: when saved files change, and when the user returns from another program. */
final class GitChanges {
    /** Git writes its index after the files, so a change to them is reported this many milliseconds later. */
    private static final int DELAY = 400;

    private GitChanges() {}

    /** Calls the listener until the owner is disposed. */
    static void watch(Control owner, OpenProject open, Runnable listener) {
        Display display = owner.getDisplay();
        Runnable report = () -> {
            if (!owner.isDisposed() && open.isOpen()) {
                listener.run();
            }
        };
        AtomicReference<Snapshot> seen = new AtomicReference<>(open.project().snapshot());
        open.onChange(owner, documents -> {
            Snapshot saved = open.project().snapshot();
            if (seen.getAndSet(saved) != saved || documents.isEmpty()) {
                display.timerExec(DELAY, report);
            }
        });
        Listener activation = event -> {
            if (event.widget instanceof Shell shell && shell.getParent() == null) {
                display.timerExec(0, report);
            }
        };
        display.addFilter(SWT.Activate, activation);
        owner.addDisposeListener(event -> display.removeFilter(SWT.Activate, activation));
    }

    /** Tells the listeners that git's index has been written, which changes no document. */
    static void announce(OpenProject open) {
        open.fireChanged(Set.of());
    }
}
