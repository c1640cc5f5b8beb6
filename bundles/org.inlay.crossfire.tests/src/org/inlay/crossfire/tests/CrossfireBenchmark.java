package org.inlay.crossfire.tests;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.inlay.testkit.ProcessCost;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Measures the import of the upstream tree. Not a test: {@code ./run-tests --benchmark crossfire} runs it and prints
 * its report.
 */
@Tag("benchmark")
class CrossfireBenchmark {
    private static final int RUNS = 5;

    @TempDir
    private Path scratch;

    @Test
    void measure() throws IOException {
        Path bundle = Samples.own("bundles/org.inlay.crossfire.tests/target");
        Files.writeString(
                bundle.resolve("benchmark.txt"), "Crossfire is skipped: it needs INLAY_SAMPLES, and Debian's time.\n");
        assumeTrue(ProcessCost.isMeasurable());
        try (ZipFile zip = new ZipFile(Samples.external("crossfire-arch.zip").toFile())) {
            for (ZipEntry entry :
                    zip.stream().filter(found -> !found.isDirectory()).toList()) {
                new TestProject(scratch)
                        .write(entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
        }
        List<ProcessCost> decoding = new ArrayList<>();
        List<ProcessCost> dry = new ArrayList<>();
        List<ProcessCost> writing = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            TestProject.blank(scratch.resolve("Data" + run));
            decoding.add(ProcessCost.of(
                    scratch,
                    "java",
                    "-cp",
                    bundle.resolve("classes").toString(),
                    DecodeOnlyBaseline.class.getName(),
                    "arch"));
            dry.add(ProcessCost.of(
                    scratch,
                    System.getenv("INLAY_LAUNCHER"),
                    "import",
                    "crossfire",
                    "arch",
                    "Data" + run,
                    "--dry-run"));
            writing.add(ProcessCost.of(
                    scratch, System.getenv("INLAY_LAUNCHER"), "import", "crossfire", "arch", "Data" + run));
        }
        Files.writeString(
                bundle.resolve("benchmark.txt"),
                ProcessCost.ratio(
                                "A dry run, time to only decoding",
                                "s",
                                ProcessCost.median(dry).seconds(),
                                ProcessCost.median(decoding).seconds())
                        + ProcessCost.ratio(
                                "The same, peak memory",
                                "MB",
                                ProcessCost.median(dry).megabytes(),
                                ProcessCost.median(decoding).megabytes())
                        + ProcessCost.ratio(
                                "Writing too, time to a dry run",
                                "s",
                                ProcessCost.median(writing).seconds(),
                                ProcessCost.median(dry).seconds()));
    }
}
