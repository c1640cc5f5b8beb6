package org.inlay.cli.internal;

import java.nio.file.Path;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.core.Project;
import org.inlay.core.engine.Sync;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code inlay sync}. */
@CommandLine.Command(
        description = "Takes edits made to the engine's JSON into the documents.",
        footer = "%nExample: inlay sync Data --dry-run")
public final class SyncCommand extends Command {
    @Parameters(paramLabel = "DIR", description = "The project.")
    private Path directory;

    @Mixin
    private Writing writing;

    @Override
    protected int run() {
        Project project = Project.open(resolve(directory));
        Sync sync = Sync.of(project);
        if (!isJson()) {
            sync.taken().forEach(terminal()::say);
        }
        writing.finish(this, project.folder(), sync.changes(), sync.left(), object("taken", sync.taken()));
        return sync.left().isEmpty() ? DONE : REFUSED;
    }
}
