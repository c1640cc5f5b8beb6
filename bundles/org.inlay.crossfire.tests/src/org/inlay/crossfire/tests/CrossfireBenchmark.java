package org.inlay.crossfire.tests;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.inlay.testkit.Cost;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Measures the import of the upstream tree. Not a test: {@code ./run-tests --benchmark crossfire} runs it and prints
 * its report.
 */
class CrossfireBenchmark {
    private static final int RUNS = 5;

    @TempDir
    private Path scratch;

    @Test
    void measure() throws IOException {
        Path bundle = Samples.own("bundles/org.inlay.crossfire.tests/target");
        Files.writeString(
                bundle.resolve("benchmark.txt"), "Crossfire is skipped: it needs INLAY_SAMPLES, and Debian's time.\n");
        assumeTrue(Cost.isMeasurable());
        try (ZipFile zip = new ZipFile(Samples.external("crossfire-arch.zip").toFile())) {
            for (ZipEntry entry :
                    zip.stream().filter(found -> !found.isDirectory()).toList()) {
                new TestProject(scratch)
                        .write(entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
        }
        List<Cost> decoding = new ArrayList<>();
        List<Cost> dry = new ArrayList<>();
        List<Cost> writing = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            TestProject.blank(scratch.resolve("Data" + run));
            decoding.add(Cost.of(
                    scratch, "java", "-cp", bundle.resolve("classes").toString(), DecodeOnly.class.getName(), "arch"));
            dry.add(Cost.of(
                    scratch,
                    System.getenv("INLAY_LAUNCHER"),
                    "import",
                    "crossfire",
                    "arch",
                    "Data" + run,
                    "--dry-run"));
            writing.add(Cost.of(scratch, System.getenv("INLAY_LAUNCHER"), "import", "crossfire", "arch", "Data" + run));
        }
        Files.writeString(
                bundle.resolve("benchmark.txt"),
                Cost.ratio(
                                "A dry run, time to only decoding",
                                "s",
                                Cost.median(dry).seconds(),
                                Cost.median(decoding).seconds())
                        + Cost.ratio(
                                "The same, peak memory",
                                "MB",
                                Cost.median(dry).megabytes(),
                                Cost.median(decoding).megabytes())
                        + Cost.ratio(
                                "Writing too, time to a dry run",
                                "s",
                                Cost.median(writing).seconds(),
                                Cost.median(dry).seconds()));
    }
}
