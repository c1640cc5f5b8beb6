package org.inlay.ui;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.commands.common.NotDefinedException;
import org.inlay.core.problems.Refusal;

/**
 * Base handler for a command on the current project. The Project menu lists each command whose category is
 * {@code org.inlay.ui.overviewCommands}, {@code org.inlay.ui.projectCommands} or {@code org.inlay.ui.setupCommands}.
 */
public abstract class ProjectCommand extends AbstractHandler {

    /**
     * Runs the command with this id on the current project.
     *
     * @throws Refusal to show the reason in a dialog
     */
    protected abstract void run(String command, OpenProject open);

    @Override
    public final Object execute(ExecutionEvent event) throws ExecutionException {
        try {
            RefusalDialogs.attempt(
                    event.getCommand().getName().replace("…", ""),
                    () -> run(event.getCommand().getId(), OpenProjects.requireCurrent()));
        } catch (NotDefinedException e) {
            throw new ExecutionException(event.getCommand().getId(), e);
        }
        return null;
    }
}
