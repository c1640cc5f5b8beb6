package org.inlay.cli.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.core.Project;
import org.inlay.core.Snapshot;
import org.inlay.core.engine.BuildPipeline;
import org.inlay.core.engine.Engine;
import org.inlay.core.engine.ReleaseBuild;
import org.inlay.core.files.FolderWatcher;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code inlay build}. */
@CommandLine.Command(
        description = "Writes the engine's files, the outputs, and the asset pack if the project keeps one.",
        footer = "%nExample: inlay build Data --out release/Data")
public final class BuildCommand extends Command {
    @Parameters(paramLabel = "DIR", description = "The project.")
    private Path directory;

    @Option(
            names = "--force",
            description = "Overwrites engine files that another program has written or edited, and keeps a backup.")
    private boolean force;

    @Option(names = "--watch", description = "Builds again whenever a file changes, until it is interrupted.")
    private boolean watch;

    @Option(
            names = "--engine",
            paramLabel = "E",
            description = "Builds for this engine. Without --out, converts the project.")
    private String engine;

    @Option(
            names = "--out",
            paramLabel = "OUT",
            description = "Writes a clean Data folder that holds only what the engine loads.")
    private Path out;

    @Mixin
    private Writing writing;

    @Override
    protected int run() {
        Optional<Engine> wanted = Optional.ofNullable(engine).map(Engine::get);
        return watch
                ? watch(Project.open(resolve(directory)), wanted)
                : writing.inTurn(
                        resolve(directory),
                        out == null ? Project::open : Project::openWithoutCache,
                        project -> buildAndCache(project, wanted));
    }

    private int buildAndCache(Project project, Optional<Engine> wanted) {
        try {
            return build(project, wanted);
        } finally {
            if (!writing.isDryRun()) {
                project.saveCache();
            }
        }
    }

    private int build(Project project, Optional<Engine> wanted) {
        if (out != null) {
            ReleaseBuild release =
                    ReleaseBuild.of(project, wanted.orElse(project.settings().engine()), resolve(out));
            writing.finish(this, release.output(), force, release.problems(), object("notes", release.notes()));
            if (!writing.isDryRun()) {
                ReleaseBuild.recordIds(project);
            }
            return printNotesAndGetStatus(release.problems(), release.notes());
        }
        BuildPipeline pipeline = new BuildPipeline(project, writing.isDryRun());
        try {
            List<String> notes = pipeline.run(wanted.orElse(project.settings().engine()), force);
            writing.report(this, pipeline.changes(), pipeline.problems(), object("notes", notes));
            return printNotesAndGetStatus(pipeline.problems(), notes);
        } catch (Refusal refusal) {
            pipeline.changes().changes().stream()
                    .filter(change -> !writing.isDryRun() && !change.isInternal())
                    .forEach(change -> terminal()
                            .say("inlay: wrote " + change.path() + ", which does not depend on what follows"));
            pipeline.problems().stream()
                    .filter(problem -> !refusal.problems().contains(problem))
                    .forEach(terminal()::say);
            throw refusal;
        }
    }

    private int printNotesAndGetStatus(List<Problem> problems, List<String> notes) {
        if (!isJson()) {
            notes.forEach(terminal()::print);
        }
        return problems.stream().anyMatch(Problem::isError) ? REFUSED : DONE;
    }

    private int watch(Project project, Optional<Engine> wanted) {
        Semaphore changed = new Semaphore(1);
        AtomicReference<Snapshot> latest = new AtomicReference<>(project.snapshot());
        FolderWatcher watcher =
                new FolderWatcher(project.folder(), path -> latest.get().isOutput(path), changes -> changed.release());
        try (watcher) {
            terminal().say("Watching " + directory + ". Press Ctrl+C to stop.");
            while (true) {
                changed.acquire();
                changed.drainPermits();
                try {
                    project.folder().inTurn(() -> {
                        if (out != null) {
                            return buildAndCache(
                                    Project.openWithoutCache(project.folder().root()), wanted);
                        }
                        project.refresh();
                        latest.set(project.snapshot());
                        return buildAndCache(project, wanted);
                    });
                } catch (Refusal refusal) {
                    report(refusal);
                }
                terminal().out().flush();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return DONE;
        }
    }
}
