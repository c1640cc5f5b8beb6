package org.inlay.engines.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Names;
import org.inlay.core.files.Folder;
import org.inlay.testkit.LargeGame;
import org.inlay.testkit.ProcessCost;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Measures a Godot output at ten times the usual size. The saves are made under {@code build --watch}, which keeps a
 * project open and runs the same pipeline as the IDE. This is not a test: {@code ./run-tests --benchmark outputs} runs
 * it and prints its report.
 */
@Tag("benchmark")
class OutputsBenchmark {
    private static final int BUILDS = 3;
    private static final int SAVES = 7;

    /** Until then, Inlay does not trust a file's time stamp. */
    private static final long SETTLING_MILLIS = 3000;

    @TempDir
    private Path scratch;

    private TestProject folder;
    private Iterator<String> animations;

    @Test
    void measure() throws IOException, InterruptedException {
        Path file = Samples.own("bundles/org.inlay.engines.tests/target/benchmark.txt");
        Files.writeString(file, "Outputs are skipped: install Debian's time.\n");
        assumeTrue(ProcessCost.isMeasurable());
        writeProject();
        ProcessCost export = inlay("export", "godot", "large", "exported");
        ProcessCost firstBuild = inlay("build", "large");
        List<Double> saves = watchedSaves();
        List<ProcessCost> builds = new ArrayList<>();
        for (int run = 0; run < BUILDS; run++) {
            edit();
            builds.add(inlay("build", "large"));
        }
        Files.writeString(
                file,
                ProcessCost.ratio(
                                "Save one animation until Godot's files are written, to a full export",
                                "s",
                                ProcessCost.median(saves.stream().mapToDouble(Double::doubleValue)),
                                export.seconds())
                        + ProcessCost.ratio(
                                "The first save after a start, to a full export", "s", saves.get(0), export.seconds())
                        + ProcessCost.ratio(
                                "The slowest save, to a full export", "s", Collections.max(saves), export.seconds())
                        + ProcessCost.ratio(
                                "A whole inlay build after one edit, to a full export",
                                "s",
                                ProcessCost.median(builds).seconds(),
                                export.seconds())
                        + ProcessCost.ratio("A full export, peak memory to 1 GB", "MB", export.megabytes(), 1024)
                        + ProcessCost.ratio(
                                "The first inlay build, peak memory to 1 GB", "MB", firstBuild.megabytes(), 1024));
    }

    private void writeProject() throws InterruptedException {
        folder = LargeGame.write(scratch.resolve("large"), 10);
        inlay("init", "large");
        inlay("build", "large", "--engine", "none");
        folder.write("inlay.yaml", folder.read("inlay.yaml") + "outputs: [{format: godot, to: ../game}]\n");
        Thread.sleep(SETTLING_MILLIS);
        inlay("check", "large");
        List<String> all = new Folder(folder.root())
                .list().keySet().stream().filter(path -> path.endsWith(".anim")).toList();
        animations = IntStream.rangeClosed(1, SAVES + BUILDS)
                .mapToObj(step -> all.get(all.size() * step / (SAVES + BUILDS + 1)))
                .iterator();
    }

    /** Returns the seconds from each save until the build reports the files that it has written. */
    private List<Double> watchedSaves() throws IOException, InterruptedException {
        Process watching = new ProcessBuilder(command("build", "large", "--watch"))
                .directory(scratch.toFile())
                .redirectErrorStream(true)
                .start();
        try (BufferedReader output = watching.inputReader()) {
            awaitLine(output, "nothing to change");
            List<Double> seconds = new ArrayList<>();
            for (int save = 0; save < SAVES; save++) {
                Thread.sleep(SETTLING_MILLIS);
                long start = System.nanoTime();
                awaitLine(output, "updated ../game/animations/" + Names.stem(edit()) + ".tres");
                seconds.add((System.nanoTime() - start) / 1e9);
            }
            return seconds;
        } finally {
            watching.destroy();
            watching.waitFor();
        }
    }

    private static void awaitLine(BufferedReader output, String wanted) {
        assertThat(output.lines()
                        .filter(line -> line.equals(wanted) || line.contains("error"))
                        .findFirst())
                .contains(wanted);
    }

    /** Changes the speed of the next animation, and returns its path. */
    private String edit() {
        String path = animations.next();
        folder.replace(path, "frameTime: 100ms", "frameTime: 200ms");
        return path;
    }

    private ProcessCost inlay(String... arguments) {
        return ProcessCost.of(scratch, command(arguments));
    }

    private static String[] command(String... arguments) {
        return Stream.concat(Stream.of(System.getenv("INLAY_LAUNCHER")), Stream.of(arguments))
                .toArray(String[]::new);
    }
}
