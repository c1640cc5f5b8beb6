package org.inlay.assets.tests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.ProcessCost;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compares {@code inlay atlas} with libGDX's packer. This is not a test: {@code ./run-tests --benchmark atlas} runs it
 * and prints its report.
 */
@Tag("benchmark")
class AtlasBenchmark {
    private static final int RUNS = 9;

    @TempDir
    private Path scratch;

    @Test
    void measure() throws IOException {
        Files.writeString(
                Samples.own("bundles/org.inlay.assets.tests/target/benchmark.txt"),
                ProcessCost.isMeasurable()
                        ? measureThousandSprites() + measureFiveThousandSprites()
                        : "Atlases are skipped: install Debian's time.\n");
    }

    private String measureThousandSprites() {
        writeSprites("few", 1000);
        List<ProcessCost> ours = new ArrayList<>();
        List<ProcessCost> fast = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            ours.add(inlay("few", "ours" + run, "--pot"));
            fast.add(libGdx("few", "fast" + run, "{fast:true}"));
        }
        libGdx("few", "default", "{}");
        return ProcessCost.ratio(
                        "1,000 sprites, page area to libGDX's default mode", "Mpx", area("ours0"), area("default"))
                + ProcessCost.ratio(
                        "1,000 sprites, time to its fast mode",
                        "s",
                        ProcessCost.median(ours).seconds(),
                        ProcessCost.median(fast).seconds());
    }

    private String measureFiveThousandSprites() {
        writeSprites("many", 5000);
        ProcessCost ours = inlay("many", "large", "--max-size", "2048");
        ProcessCost fast = libGdx("many", "largeFast", "{maxWidth:2048,maxHeight:2048,pot:false,fast:true}");
        return ProcessCost.ratio("5,000 sprites, page area to its fast mode", "Mpx", area("large"), area("largeFast"))
                + ProcessCost.ratio("5,000 sprites, time to its fast mode", "s", ours.seconds(), fast.seconds())
                + ProcessCost.ratio(
                        "5,000 sprites, peak memory to its fast mode", "MB", ours.megabytes(), fast.megabytes());
    }

    /**
     * Writes distinct opaque sprites. Half have sides of 8 to 32 pixels, 40% of 24 to 64, and the rest of 64 to 128.
     */
    private void writeSprites(String folder, int count) {
        Random random = new Random(42);
        for (int number = 0; number < count; number++) {
            int tenth = random.nextInt(10);
            int least = tenth < 5 ? 8 : tenth < 9 ? 24 : 64;
            int most = tenth < 5 ? 32 : tenth < 9 ? 64 : 128;
            int width = random.nextInt(least, most + 1);
            int height = random.nextInt(least, most + 1);
            int colour = TestProject.colourOf(number);
            new TestProject(scratch)
                    .write(
                            folder + "/s" + number + "x.png",
                            ImageFiles.encodePng(Pixels.of(
                                    width,
                                    height,
                                    (x, y) -> x > 1 && y > 1 && x < width / 2 && y < height / 2 ? -1 : colour)));
        }
    }

    private ProcessCost inlay(String... arguments) {
        return ProcessCost.of(
                scratch,
                Stream.concat(Stream.of(System.getenv("INLAY_LAUNCHER"), "atlas"), Stream.of(arguments))
                        .toArray(String[]::new));
    }

    private ProcessCost libGdx(String in, String out, String settings) {
        new TestProject(scratch).write("settings.json", settings);
        return ProcessCost.of(
                scratch,
                "java",
                "-cp",
                System.getenv("INLAY_PEERS") + "/*",
                "com.badlogic.gdx.tools.texturepacker.TexturePacker",
                in,
                out,
                "pack",
                "settings.json");
    }

    private double area(String folder) {
        TestProject out = new TestProject(scratch.resolve(folder));
        return out.snapshot().keySet().stream()
                        .filter(file -> file.endsWith(".png"))
                        .mapToInt(page -> out.pixels(page).area())
                        .sum()
                / 1e6;
    }
}
