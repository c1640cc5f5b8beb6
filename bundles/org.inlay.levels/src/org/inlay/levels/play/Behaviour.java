package org.inlay.levels.play;

import org.inlay.core.Project;
import org.inlay.levels.model.EventContent;

/**
 * Defines how long a kind of event lasts and what it shows. Registered with the {@code org.inlay.levels.behaviours}
 * extension point.
 */
public interface Behaviour {
    /** Returns the event's duration in microseconds. */
    long duration(Project project, EventContent content);

    /** Adds to the stage what the event shows {@code elapsed} microseconds after its start. */
    void show(Project project, EventContent content, long elapsed, Stage stage);

    /** Whether what the event shows stays on the stage after the event has ended. */
    default boolean lingers() {
        return false;
    }
}
