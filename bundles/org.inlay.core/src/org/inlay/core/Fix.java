package org.inlay.core;

import java.util.function.Consumer;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.internal.plugins.PluginGuard;

/**
 * A quick fix for a problem.
 *
 * @param label says what the fix does, as a menu item would. A safe fix must name its resource here, since each label
 *     is applied only once.
 * @param safe whether the fix is right whatever the user meant, so that {@code inlay fix} applies it without asking
 */
public record Fix(String label, boolean safe, Consumer<Draft> change) {

    public ChangeSet changes(Project project) {
        Draft draft = project.draft();
        PluginGuard.run(change, () -> change.accept(draft));
        return draft.changes(label);
    }
}
