package org.inlay.ui.internal;

import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.ProjectCommand;
import org.inlay.ui.internal.refactoring.Refactorings;

/** Handles the commands that build the current project, and that fix its problems. */
public final class BuildCommands extends ProjectCommand {
    static final String BUILD = "org.inlay.ui.build";
    static final String FIX = "org.inlay.ui.fix";

    @Override
    public boolean isEnabled() {
        return OpenProjects.current().isPresent();
    }

    @Override
    protected void run(String command, OpenProject open) {
        switch (command) {
            case BUILD -> Builds.request(open.container());
            case FIX -> Refactorings.fix(open);
            default -> throw new IllegalArgumentException(command);
        }
    }
}
