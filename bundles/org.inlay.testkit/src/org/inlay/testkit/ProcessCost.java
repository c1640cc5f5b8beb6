package org.inlay.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The wall time and the peak memory of a whole process, for a benchmark. */
public record ProcessCost(double seconds, double megabytes) {
    private static final Path TIME = Path.of("/usr/bin/time");

    /** Whether GNU time, which knows the peak memory, is installed. */
    public static boolean isMeasurable() {
        return Files.isExecutable(TIME);
    }

    /** Runs a command, which must succeed, in a folder and with no display. */
    public static ProcessCost of(Path folder, String... command) {
        ProcessBuilder builder = new ProcessBuilder(
                Stream.concat(Stream.of(TIME.toString(), "-f", "%e %M", "-o", "cost"), Stream.of(command))
                        .toList());
        builder.environment().put("QT_QPA_PLATFORM", "offscreen");
        builder.environment().remove("DISPLAY");
        try {
            assertThat(builder.directory(folder.toFile())
                            .redirectErrorStream(true)
                            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                            .start()
                            .waitFor())
                    .as("the status of %s", List.of(command))
                    .isZero();
            String[] cost = Files.readString(folder.resolve("cost")).strip().split(" ");
            return new ProcessCost(Double.parseDouble(cost[0]), Double.parseDouble(cost[1]) / 1024);
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    /** The median time, and the median memory. */
    public static ProcessCost median(List<ProcessCost> runs) {
        return new ProcessCost(
                median(runs.stream().mapToDouble(ProcessCost::seconds)),
                median(runs.stream().mapToDouble(ProcessCost::megabytes)));
    }

    public static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return sorted[sorted.length / 2];
    }

    /** Returns a line for a report, with the ratio of two measurements. */
    public static String ratio(String what, String unit, double ours, double theirs) {
        return String.format(
                Locale.ROOT, "%s: %.2f (%.2f %s to %.2f %s)%n", what, ours / theirs, ours, unit, theirs, unit);
    }
}
