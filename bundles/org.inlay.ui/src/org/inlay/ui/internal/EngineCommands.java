package org.inlay.ui.internal;

import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.ProjectCommand;
import org.inlay.ui.internal.refactoring.Refactorings;

/** Handles the commands that apply only to a project whose engine has files and ids of its own. */
public final class EngineCommands extends ProjectCommand {
    static final String TAKE_EDITS = "org.inlay.ui.takeEngineEdits";
    static final String OVERWRITE_EDITS = "org.inlay.ui.overwriteEngineEdits";
    static final String COMPACT = "org.inlay.ui.compact";

    @Override
    public boolean isEnabled() {
        return OpenProjects.current()
                .filter(open -> open.project().target().usesIds())
                .isPresent();
    }

    @Override
    protected void run(String command, OpenProject open) {
        switch (command) {
            case TAKE_EDITS -> EngineEditOperations.take(open);
            case OVERWRITE_EDITS -> EngineEditOperations.overwrite(open);
            case COMPACT -> Refactorings.compact(open);
            default -> throw new IllegalArgumentException(command);
        }
    }
}
