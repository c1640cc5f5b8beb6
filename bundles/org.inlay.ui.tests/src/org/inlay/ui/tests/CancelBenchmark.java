package org.inlay.ui.tests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usages;
import org.inlay.core.Workers;
import org.inlay.core.engine.EngineBuild;
import org.inlay.core.engine.ProjectInit;
import org.inlay.core.exchange.Exporter;
import org.inlay.core.files.Folder;
import org.inlay.refactoring.EngineSync;
import org.inlay.refactoring.IdBaseline;
import org.inlay.refactoring.ProjectRepair;
import org.inlay.refactoring.Relocation;
import org.inlay.refactoring.Renumbering;
import org.inlay.testkit.LargeGame;
import org.inlay.testkit.ProcessCost;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Measures how long Cancel may go unheard in each long job, at ten times the usual size. It is no test:
 * {@code ./run-tests --benchmark cancelling} runs it.
 */
@Tag("benchmark")
class CancelBenchmark {

    /** It notes the longest time between two questions. */
    private static final class Stopwatch extends NullProgressMonitor {

        private final long start = System.nanoTime();
        private long last = start;
        private long longest;

        @Override
        public boolean isCanceled() {
            long now = System.nanoTime();
            longest = Math.max(longest, now - last);
            last = now;
            return false;
        }
    }

    @TempDir
    private Path scratch;

    private final StringBuilder report = new StringBuilder();
    private TestProject game;

    @Test
    void measure() throws IOException {
        game = LargeGame.write(scratch.resolve("game"), 10);
        Folder folder = new Folder(game.root());
        time("Adopt", () -> ProjectInit.of(folder, Optional.empty()).changes().apply(folder));
        time("Open and check", () -> game.open().problems());
        onProject(
                "Build", project -> project.apply(EngineBuild.of(project, false).changes()));
        onProject(
                "Find the unused",
                project -> Usages.unused(project, project.types().all()));
        onProject(
                "Rename a sheet",
                project -> project.apply(Relocation.rename(project, new Ref("sheet", "sheet1"), "zone")));
        onProject("Fix problems", project -> ProjectRepair.of(project, IdBaseline.lastBuildOf(project), Set.of()));
        onProject("Compact ids", Renumbering::compacting);
        game.replace(TestProject.MATERIALS, "\"Material 7\"", "\"Moss\"");
        onProject("Take the engine's edits", EngineSync::of);
        new TreeMap<>(Exporter.installed())
                .forEach((format, exporter) ->
                        onProject("Export " + format, project -> exporter.get().write(project)));
        Files.writeString(Samples.own("bundles/org.inlay.ui.tests/target/benchmark.txt"), report);
    }

    private void onProject(String job, Consumer<Project> work) {
        Project project = game.open();
        time(job, () -> work.accept(project));
    }

    private void time(String job, Runnable work) {
        Stopwatch watch = new Stopwatch();
        Workers.reportingTo(watch, () -> {
            work.run();
            return watch.isCanceled();
        });
        report.append(ProcessCost.ratio(
                job + ", to the whole job", "s", watch.longest / 1e9, (watch.last - watch.start) / 1e9));
    }
}
