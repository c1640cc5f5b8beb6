package org.inlay.engines.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.engine.BuildPipeline;
import org.inlay.core.files.ChangeSet;
import org.inlay.testkit.LargeGame;
import org.inlay.testkit.ProcessCost;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Measures a Godot output at ten times the usual size. A save runs in one open project, as in the IDE and in {@code build
 * --watch}. This is not a test: {@code ./run-tests --benchmark outputs} runs it and prints its report.
 */
class OutputsBenchmark {
    private static final int RUNS = 3;
    private static final int SAVES = 9;

    /** Until then, Inlay does not trust a file's time stamp. */
    private static final long SETTLING_MILLIS = 3000;

    @TempDir
    private Path scratch;

    @Test
    void measure() throws IOException, InterruptedException {
        Path file = Samples.own("bundles/org.inlay.engines.tests/target/benchmark.txt");
        Files.writeString(file, "Outputs are skipped: install Debian's time.\n");
        assumeTrue(ProcessCost.isMeasurable());
        TestProject folder = LargeGame.write(scratch.resolve("large"), 10);
        inlay("init", "large");
        inlay("build", "large", "--engine", "none");
        Thread.sleep(SETTLING_MILLIS);
        inlay("check", "large");
        ProcessCost full = ProcessCost.median(IntStream.range(0, RUNS)
                .mapToObj(run -> inlay("export", "godot", "large", "game" + run))
                .toList());
        folder.write("inlay.yaml", folder.read("inlay.yaml") + "outputs: [{format: godot, to: ../game0}]\n");
        Thread.sleep(SETTLING_MILLIS);
        Project project = folder.open();
        build(project);
        project.saveCache();
        List<Entry> animations = project.index().entries(project.types().get("animation"));
        double save = ProcessCost.median(IntStream.rangeClosed(1, SAVES)
                .mapToDouble(step -> save(
                        folder,
                        project,
                        animations.get(animations.size() * step / (SAVES + 1)).file())));
        Files.writeString(
                file,
                ProcessCost.ratio(
                                "Save one animation until Godot's files are written, to a full export",
                                "s",
                                save,
                                full.seconds())
                        + ProcessCost.ratio("A full export, peak memory to 1 GB", "MB", full.megabytes(), 1024));
    }

    /** Returns the seconds that the save took. */
    private static double save(TestProject folder, Project project, String animation) {
        String edited = folder.read(animation).replaceFirst("frameTime: \\w+", "frameTime: 123ms");
        long start = System.nanoTime();
        folder.write(animation, edited);
        ChangeSet written = build(project);
        double seconds = (System.nanoTime() - start) / 1e9;
        assertThat(written.paths()).anyMatch(path -> path.startsWith("../game0/"));
        project.saveCache();
        return seconds;
    }

    private static ChangeSet build(Project project) {
        BuildPipeline pipeline = new BuildPipeline(project, false);
        project.folder().inTurn(() -> {
            project.refresh();
            return pipeline.run(project.settings().engine(), false);
        });
        assertThat(pipeline.areOutputsCurrent()).isTrue();
        return pipeline.changes();
    }

    private ProcessCost inlay(String... arguments) {
        return ProcessCost.of(
                scratch,
                Stream.concat(Stream.of(System.getenv("INLAY_LAUNCHER")), Stream.of(arguments))
                        .toArray(String[]::new));
    }
}
