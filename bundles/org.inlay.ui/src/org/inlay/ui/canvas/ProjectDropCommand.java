package org.inlay.ui.canvas;

import org.eclipse.gef.commands.Command;

/**
 * A drop of resources that changes further documents of the project. It records its own steps for undo, so it is run
 * outside the editor's command stack.
 */
public final class ProjectDropCommand extends Command {
    private final Runnable action;

    /** Creates a command that runs the action once the drag has ended. */
    public ProjectDropCommand(Runnable action) {
        this.action = action;
    }

    @Override
    public void execute() {
        action.run();
    }
}
