package org.inlay.cli.internal;

import java.nio.file.Path;
import java.util.Optional;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.core.engine.Engine;
import org.inlay.core.engine.ProjectInit;
import org.inlay.core.files.Folder;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code inlay init}. */
@CommandLine.Command(
        description = "Adopts an engine's Data folder, or starts a new project.",
        footer = "%nIt adds files and changes no existing one. Example: inlay init Data")
public final class InitCommand extends Command {
    @Parameters(paramLabel = "DIR", description = "An engine folder, or an empty or new one.")
    private Path directory;

    @Option(
            names = "--engine",
            paramLabel = "E",
            description =
                    "none, sovereign-0.3, sovereign-0.6 (the default) or sovereign-main. Detected where files exist.")
    private String engine;

    @Mixin
    private Writing writing;

    @Override
    protected int run() {
        Folder folder = new Folder(resolve(directory));
        ProjectInit init = ProjectInit.of(folder, Optional.ofNullable(engine).map(Engine::get));
        writing.finish(
                this,
                folder,
                init.changes(),
                init.problems(),
                object("engine", init.engine().id(), "adopted", init.adopted()));
        if (!writing.isDryRun()) {
            terminal()
                    .say((init.adopted() ? "Adopted " : "Started ") + directory
                            + (init.engine().target().usesIds()
                                    ? " for " + init.engine().id()
                                    : " with no engine") + ".");
            init.advice().forEach(terminal()::say);
        }
        return DONE;
    }
}
