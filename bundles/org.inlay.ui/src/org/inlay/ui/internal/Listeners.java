package org.inlay.ui.internal;

import java.util.function.Consumer;
import org.eclipse.core.runtime.ListenerList;
import org.eclipse.core.runtime.SafeRunner;

/** Notifies the listeners that several editors, views and plug-ins share. */
final class Listeners {
    private Listeners() {}

    /** Logs a listener's failure, and goes on, so that one broken editor does not leave the others out of date. */
    static <T> void notifyEach(ListenerList<T> listeners, Consumer<T> notification) {
        for (T listener : listeners) {
            SafeRunner.run(() -> notification.accept(listener));
        }
    }
}
