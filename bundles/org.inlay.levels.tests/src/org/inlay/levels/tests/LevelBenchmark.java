package org.inlay.levels.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.core.exchange.Report;
import org.inlay.core.output.ExportRequest;
import org.inlay.levels.EventGraphLayout;
import org.inlay.levels.export.LevelsExporter;
import org.inlay.levels.model.Level;
import org.inlay.testkit.ProcessCost;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Measures how the time grows with ten times the events or entities. It runs in one warm process, since start-up time
 * would hide the growth. This is not a test: {@code ./run-tests --benchmark levels} runs it and prints its report.
 */
@Tag("benchmark")
class LevelBenchmark {
    private static final int WARM_UPS = 10;
    private static final int RUNS = 15;

    @TempDir
    private Path scratch;

    @Test
    void measure() throws IOException {
        List<TestProject> events = List.of(withEvents(2000), withEvents(200));
        List<TestProject> entities = List.of(withEntities(2000), withEntities(200));
        Function<TestProject, Runnable> check =
                folder -> () -> assertThat(folder.open().problems()).isEmpty();
        Function<TestProject, Runnable> export =
                folder -> () -> new ExportRequest("levels", Map.of(LevelsExporter.TEMPLATES, LevelsExporter.FLATTENED))
                        .prepare(folder.open(), folder.root().resolveSibling("out"), new Report());
        Function<TestProject, Runnable> layOut = folder -> {
            Level level = LevelsFixture.level(folder.open(), "test");
            return () -> EventGraphLayout.apply(level);
        };
        Files.writeString(
                Samples.own("bundles/org.inlay.levels.tests/target/benchmark.txt"),
                compare("events, check", events, check)
                        + compare("events, lay out", events, layOut)
                        + compare("events, export", events, export)
                        + compare("entities, check", entities, check)
                        + compare("entities, export", entities, export));
    }

    /**
     * Creates a level in which each event leads to the next, every third also leads further on, and every fourth is a
     * wave.
     */
    private TestProject withEvents(int count) {
        LevelsFixture game = new LevelsFixture(TestProject.blank(scratch.resolve("events" + count)))
                .entity("ship", "components:\n  movement: {speed: 90}\n");
        return game.folder()
                .write(
                        "Levels/test.level",
                        "start: [e0]\nevents:\n"
                                + IntStream.range(0, count)
                                        .mapToObj(number -> "  e" + number + ":\n    "
                                                + (number % 4 == 0
                                                        ? "wave: {template: ship, count: 5, path: \"600,100 0,100\"}"
                                                        : "wait: {duration: 1s}")
                                                + "\n    next: "
                                                + IntStream.of(number + 1, number % 3 == 0 ? number + 7 : count)
                                                        .filter(next -> next < count)
                                                        .mapToObj(next -> "e" + next)
                                                        .toList()
                                                + "\n")
                                        .collect(Collectors.joining()));
    }

    /** Creates entities whose first half is one chain of templates, from which the others branch. */
    private TestProject withEntities(int count) {
        LevelsFixture game = new LevelsFixture(TestProject.blank(scratch.resolve("entities" + count)))
                .entity("e0", "components:\n  health: {}\n  movement: {}\n  collision: {}\n");
        IntStream.range(1, count)
                .forEach(number -> game.entity(
                        "e" + number,
                        "template: e" + (number < count / 2 ? number - 1 : number - count / 2)
                                + "\noverrides:\n  health: {max: " + number + "}\n"));
        return game.folder();
    }

    private static String compare(String what, List<TestProject> largeAndSmall, Function<TestProject, Runnable> job) {
        List<Runnable> jobs = largeAndSmall.stream().map(job).toList();
        List<double[]> times = IntStream.range(0, WARM_UPS + RUNS)
                .mapToObj(
                        run -> jobs.stream().mapToDouble(LevelBenchmark::millis).toArray())
                .toList()
                .subList(WARM_UPS, WARM_UPS + RUNS);
        return ProcessCost.ratio(
                "2,000 to 200 " + what,
                "ms",
                ProcessCost.median(times.stream().mapToDouble(pair -> pair[0])),
                ProcessCost.median(times.stream().mapToDouble(pair -> pair[1])));
    }

    private static double millis(Runnable job) {
        long start = System.nanoTime();
        job.run();
        return (System.nanoTime() - start) / 1e6;
    }
}
