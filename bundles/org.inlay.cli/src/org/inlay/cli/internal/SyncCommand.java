package org.inlay.cli.internal;

import java.nio.file.Path;
import java.util.Optional;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.core.Project;
import org.inlay.refactoring.EngineSync;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code inlay sync}. */
@CommandLine.Command(
        description = "Takes edits made to the engine's JSON into the documents.",
        footer = "%nExample: inlay sync Data --dry-run")
public final class SyncCommand extends Command {
    @Parameters(paramLabel = "DIR", description = "The project.")
    private Path directory;

    @Option(
            names = "--keep-ids",
            paramLabel = "inlay|engine",
            description = "Whose ids hold, where the engine's editor has inserted or deleted.")
    private EngineSync.IdsToKeep keep;

    @Mixin
    private Writing writing;

    @Override
    protected int run() {
        return writing.inTurn(resolve(directory), this::sync);
    }

    private int sync(Project project) {
        EngineSync sync = EngineSync.of(project, Optional.ofNullable(keep));
        if (!isJson()) {
            sync.taken().forEach(terminal()::say);
        }
        writing.finish(
                this,
                project.folder(),
                sync.changes(),
                sync.left(),
                object(
                        "taken",
                        sync.taken(),
                        "moves",
                        IdMoveJson.json(sync.moves()),
                        "needsChoice",
                        sync.needsChoice()));
        if (!isJson()) {
            sync.moves().forEach(terminal()::print);
        }
        if (sync.needsChoice()) {
            terminal()
                    .say(
                            "inlay: whose ids do you keep? With \"--keep-ids inlay\" none changes, and the engine's files get them back."
                                    + " With \"--keep-ids engine\" the documents are renumbered, which is right if a server has stored the new ids.");
        }
        return sync.left().isEmpty() ? DONE : REFUSED;
    }
}
