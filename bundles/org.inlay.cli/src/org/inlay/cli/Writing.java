package org.inlay.cli;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.core.engine.EngineBuild;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.output.PendingOutput;
import org.inlay.core.problems.Problem;
import picocli.CommandLine.Option;

/**
 * The {@code --dry-run} option, and the applying and reporting of changes. A command that writes takes it as a mixin.
 */
public final class Writing {
    @Option(names = "--dry-run", description = "Shows what would change, and writes nothing.")
    private boolean dryRun;

    public boolean isDryRun() {
        return dryRun;
    }

    /**
     * Opens a project and runs work under its lock, so that concurrent commands take turns. A dry run takes no lock,
     * since that would write the lock file.
     */
    public int inTurn(Path root, ToIntFunction<Project> work) {
        return inTurn(root, Project::open, work);
    }

    /** Like {@link #inTurn(Path, ToIntFunction)}, but opens the project with the given function. */
    public int inTurn(Path root, Function<Path, Project> opener, ToIntFunction<Project> work) {
        Supplier<Integer> run = () -> work.applyAsInt(opener.apply(root));
        return dryRun ? run.get() : Command.inTurn(new Folder(root), run);
    }

    /** Applies changes to a project's documents, as {@link #finish(Command, Folder, ChangeSet, List, Map)} does. */
    public void finish(
            Command command, Project project, ChangeSet changes, List<Problem> problems, Map<String, Object> more) {
        apply(project, changes);
        report(command, changes, problems, more, command.terminal()::print);
    }

    /**
     * Applies changes to a project's documents, and lists the changed files on standard error. For a command that
     * prints its own result on standard output.
     */
    public void finishAside(Command command, Project project, ChangeSet changes, Map<String, Object> more) {
        apply(project, changes);
        report(command, changes, List.of(), more, command.terminal()::say);
    }

    /** Prints changes that are applied already or, in a dry run, would be. */
    public void report(Command command, ChangeSet changes, List<Problem> problems, Map<String, Object> more) {
        report(command, changes, problems, more, command.terminal()::print);
    }

    /**
     * Applies the changes, unless this is a dry run, and prints them.
     *
     * @param problems printed on standard error, and included in the JSON
     * @param more extra entries for the JSON object
     */
    public void finish(
            Command command, Folder folder, ChangeSet changes, List<Problem> problems, Map<String, Object> more) {
        if (!dryRun) {
            changes.apply(folder);
        }
        report(command, changes, problems, more, command.terminal()::print);
    }

    /**
     * Writes an output, unless this is a dry run, and prints its changes.
     *
     * @param force whether files that Inlay did not write may be replaced
     */
    public void finish(
            Command command, PendingOutput output, boolean force, List<Problem> problems, Map<String, Object> more) {
        if (!dryRun) {
            output.write(force);
        } else if (!force) {
            output.requireNoConflicts();
        }
        List<Problem> all =
                Stream.concat(problems.stream(), output.warnings().stream()).toList();
        List<FileChange> recorded = output.inProject().changes().changes().stream()
                .map(change -> new FileChange(
                        output.inProject()
                                .folder()
                                .root()
                                .resolve(change.path())
                                .toString(),
                        change.before(),
                        change.after()))
                .toList();
        report(command, output.changes().then(new ChangeSet("Record", recorded)), all, more, command.terminal()::print);
    }

    private void apply(Project project, ChangeSet changes) {
        if (!dryRun && !changes.isEmpty()) {
            EngineBuild.acceptMatchingOutput(project).then(changes).apply(project.folder());
        }
    }

    private void report(
            Command command,
            ChangeSet changes,
            List<Problem> problems,
            Map<String, Object> more,
            Consumer<String> out) {
        Terminal terminal = command.terminal();
        problems.forEach(terminal::say);
        List<FileChange> shown = changes.changes().stream()
                .filter(change -> !change.isInternal() || change.path().startsWith(EngineBuild.BACKUPS))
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
            out.accept("nothing to change");
        } else {
            shown.forEach(change ->
                    out.accept((dryRun ? "would " + change.kind() : change.kind() + "d") + " " + change.path()));
        }
    }
}
