package org.inlay.types.ui;

import org.inlay.ui.OpenProject;
import org.inlay.ui.ProjectCommand;

/** Opens the list of the project's own types. */
public final class TypesHandler extends ProjectCommand {
    @Override
    protected void run(String command, OpenProject open) {
        new TypesDialog(open).choose().ifPresent(Runnable::run);
    }
}
