package org.inlay.cli;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.inlay.core.engine.Build;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Problem;
import picocli.CommandLine.Option;

/** The {@code --dry-run} option, and the applying and reporting of changes. A command that writes takes it as a mixin. */
public final class Writing {
    @Option(names = "--dry-run", description = "Shows what would change, and writes nothing.")
    private boolean dryRun;

    public boolean isDryRun() {
        return dryRun;
    }

    /**
     * Applies the changes, unless this is a dry run, and prints them.
     *
     * @param problems go to standard error, and into the JSON
     * @param more further entries of the JSON object
     */
    public void finish(
            Command command, Folder folder, ChangeSet changes, List<Problem> problems, Map<String, Object> more) {
        if (!dryRun) {
            changes.apply(folder);
        }
        report(command, changes, problems, more);
    }

    /** The same for a folder that is no project, and so is left without Inlay's own files. */
    public void finishOutside(
            Command command, Folder folder, ChangeSet changes, List<Problem> problems, Map<String, Object> more) {
        if (!dryRun) {
            changes.applyOutsideProject(folder);
        }
        report(command, changes, problems, more);
    }

    private void report(Command command, ChangeSet changes, List<Problem> problems, Map<String, Object> more) {
        Terminal terminal = command.terminal();
        problems.forEach(terminal::say);
        List<FileChange> shown = changes.changes().stream()
                .filter(change -> !change.isInternal() || change.path().startsWith(Build.BACKUPS))
                .sorted(Comparator.comparing(FileChange::path))
                .toList();
        if (command.isJson()) {
            Map<String, Object> result = Command.object(
                    "dryRun", dryRun,
                    "changes",
                            shown.stream()
                                    .map(change -> Command.object("action", change.kind(), "file", change.path()))
                                    .toList(),
                    "problems", Command.json(problems));
            result.putAll(more);
            terminal.printJson(result);
        } else if (shown.isEmpty()) {
            terminal.print("nothing to change");
        } else {
            shown.forEach(change ->
                    terminal.print((dryRun ? "would " + change.kind() : change.kind() + "d") + " " + change.path()));
        }
    }
}
