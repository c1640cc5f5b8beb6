package org.inlay.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.inlay.testkit.ProcessCost;
import org.inlay.testkit.Samples;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compares a command's time with a bare start of Java. It is no test: {@code ./run-tests --benchmark start} runs it.
 */
@Tag("benchmark")
class StartBenchmark {
    private static final int RUNS = 15;
    private static final String BARE = "a bare start of Java";

    @TempDir
    private Path scratch;

    @Test
    void measure() throws IOException, InterruptedException {
        String inlay = System.getenv("INLAY_LAUNCHER");
        Path tools = Path.of(System.getProperty("java.home"), "bin");
        Files.writeString(scratch.resolve("Bare.java"), "class Bare { public static void main(String[] none) {} }");
        seconds(List.of(tools.resolve("javac").toString(), "Bare.java"));
        seconds(List.of(inlay, "init", "one"));
        Map<String, List<String>> commands = new LinkedHashMap<>();
        commands.put(BARE, List.of(tools.resolve("java").toString(), "-cp", ".", "Bare"));
        commands.put("--version", List.of(inlay, "--version"));
        commands.put("check on one sprite", List.of(inlay, "check", "one"));
        commands.put("build on one sprite", List.of(inlay, "build", "one"));
        commands.put(
                "check with only Java's own archive",
                List.of("env", "INLAY_JAVA_OPTS=-Xshare:auto", inlay, "check", "one"));

        Map<String, DoubleStream.Builder> times = new LinkedHashMap<>();
        for (int run = 0; run < RUNS; run++) {
            for (String what : commands.keySet()) {
                times.computeIfAbsent(what, any -> DoubleStream.builder()).add(seconds(commands.get(what)));
            }
        }
        double bare = ProcessCost.median(times.remove(BARE).build());
        StringBuilder report = new StringBuilder();
        times.forEach((what, runs) -> report.append(
                ProcessCost.ratio(what + ", to " + BARE, "ms", 1000 * ProcessCost.median(runs.build()), 1000 * bare)));
        Files.writeString(Samples.own("bundles/org.inlay.cli.tests/target/benchmark.txt"), report);
    }

    /** {@link ProcessCost} counts in hundredths of a second, which is too coarse for a bare start. */
    private double seconds(List<String> command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command)
                .directory(scratch.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertThat(process.waitFor()).as("the status of %s", command).isZero();
        return (System.nanoTime() - start) / 1e9;
    }
}
