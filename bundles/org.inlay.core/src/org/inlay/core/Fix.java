package org.inlay.core;

import java.util.function.Consumer;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.internal.plugins.Plugins;

/**
 * A way to mend a problem.
 *
 * @param label says what it does, as a menu item would; a safe fix's names its resource, since one label is applied once
 * @param safe whether it is right whatever the user meant, so that {@code inlay fix} applies it unasked
 */
public record Fix(String label, boolean safe, Consumer<Draft> change) {

    public ChangeSet changes(Project project) {
        Draft draft = project.draft();
        Plugins.run(change, () -> change.accept(draft));
        return draft.changes(label);
    }
}
