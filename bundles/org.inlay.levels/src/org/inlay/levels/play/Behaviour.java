package org.inlay.levels.play;

import org.inlay.core.Project;
import org.inlay.levels.model.EventContent;

/** What a kind of event does in time. Registered with the {@code org.inlay.levels.behaviours} extension point. */
public interface Behaviour {
    /** In microseconds. */
    long duration(Project project, EventContent content);

    /** Puts on the stage what is to be seen so many microseconds after the event has started. */
    void show(Project project, EventContent content, long elapsed, Stage stage);

    /** Whether it stays on the stage after the event has ended. */
    default boolean lingers() {
        return false;
    }
}
