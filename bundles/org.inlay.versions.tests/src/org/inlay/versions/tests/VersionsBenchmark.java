package org.inlay.versions.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.testkit.Git;
import org.inlay.testkit.LargeGame;
import org.inlay.testkit.ProcessCost;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Times {@code diff} and {@code merge} at ten times the usual size. It is no test:
 * {@code ./run-tests --benchmark versions} runs it.
 */
@Tag("benchmark")
class VersionsBenchmark {
    private static final int RUNS = 5;
    private static final int DOCUMENTS = 10;

    @TempDir
    private Path scratch;

    @Test
    void measure() throws IOException {
        Path file = Samples.own("bundles/org.inlay.versions.tests/target/benchmark.txt");
        Files.writeString(file, "Versions is skipped: install Debian's time.\n");
        assumeTrue(ProcessCost.isMeasurable());
        TestProject large = LargeGame.write(scratch.resolve("large"), 10);
        inlay("init");
        Git.git(large, "init", "--initial-branch=main");
        Git.git(large, "config", "gc.auto", "0");
        Git.git(large, "add", "--all");
        Git.git(large, "commit", "--message", "Start");
        Git.git(large, "gc");
        Project project = large.open();
        List<String> paths = IntStream.rangeClosed(1, DOCUMENTS)
                .mapToObj(id -> project.document(Ref.byId("animation", id))
                        .orElseThrow()
                        .path())
                .toList();
        Git.git(large, "checkout", "-b", "side");
        paths.forEach(path -> large.write(path, large.read(path).replaceFirst("South: \\[", "South: [sheet0@0, ")));
        Git.git(large, "commit", "--all", "--message", "Frames");
        Git.git(large, "checkout", "main");
        paths.forEach(path -> large.write(path, large.read(path).replaceFirst("100ms", "150ms")));
        Git.git(large, "commit", "--all", "--message", "Times");

        Map<String, List<ProcessCost>> costs = new LinkedHashMap<>();
        BiConsumer<String, ProcessCost> add = (what, cost) ->
                costs.computeIfAbsent(what, any -> new ArrayList<>()).add(cost);
        for (int run = 0; run < RUNS; run++) {
            large.aged();
            inlay("build");
            add.accept("check", inlay("check"));
            add.accept("diff of two commits", inlay("diff", "main~", "side"));
            paths.forEach(path -> large.replace(path, "150ms", "170ms"));
            add.accept("diff of the files on disk", inlay("diff"));
            Git.git(large, "reset", "--hard");
            assertThat(Git.git(large, "merge", "side").lines().filter(line -> line.startsWith("CONFLICT")))
                    .hasSize(DOCUMENTS);
            add.accept("merge", inlay("merge"));
            paths.forEach(path -> assertThat(large.read(path)).contains("150ms", "[sheet0@0, "));
            Git.git(large, "reset", "--hard");
            // Or the next run would find the merge's record, and have less to do.
            ProcessCost.of(scratch, "rm", "-rf", "large/.inlay/merge");
        }
        double check = ProcessCost.median(costs.remove("check")).seconds();
        StringBuilder report = new StringBuilder();
        costs.forEach((what, runs) -> report.append(ProcessCost.ratio(
                what + ", to an unchanged check", "s", ProcessCost.median(runs).seconds(), check)));
        Files.writeString(file, report);
    }

    private ProcessCost inlay(String command, String... arguments) {
        return ProcessCost.of(
                scratch,
                Stream.concat(Stream.of(System.getenv("INLAY_LAUNCHER"), command, "large"), Stream.of(arguments))
                        .toArray(String[]::new));
    }
}
