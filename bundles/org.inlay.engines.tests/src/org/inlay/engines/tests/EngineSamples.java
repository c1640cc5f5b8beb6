package org.inlay.engines.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.inlay.core.Names;
import org.inlay.core.exchange.JsonText;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;

/**
 * The projects that the engines load, and what their tests share: Inlay's own picture of a map, a comparison of
 * pictures, and a way to run a program.
 */
final class EngineSamples {
    /** The opaque colour on which an engine draws, as ARGB. */
    static final int BACKGROUND = 0xFF204060;

    static final List<String> SAMPLE_MAPS = List.of("coast", "inn", "meadow", "village");
    /** Every eleventh of Tuxemon's maps. */
    static final List<String> TUXEMON_MAPS = List.of(
            "37707_tower",
            "dojo3",
            "omnichannel4",
            "sphalian_town",
            "spyder_cotton_house2",
            "spyder_flower_house1",
            "spyder_nimrod_bottom",
            "spyder_route1",
            "spyder_timber_house",
            "taba_house2_upstairs");

    private static final int MOST_MINUTES = 5;

    private EngineSamples() {}
    /** Copies the sample project to a folder, and sets its engine to none. */
    static TestProject sample(Path folder) {
        return TestProject.copyOf(Samples.own("Data"), folder)
                .replace("inlay.yaml", "engine: sovereign-0.6", "engine: none");
    }
    /**
     * Imports {@link #TUXEMON_MAPS} into a new project, which is {@code Data} in a folder. Skips the test if the maps
     * are absent.
     */
    static TestProject tuxemon(Path folder) {
        TestProject art = new TestProject(folder.resolve("art"));
        try (ZipFile zip = new ZipFile(Samples.external("tuxemon.zip").toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (!entry.isDirectory()
                        && (!entry.getName().endsWith(".tmx") || TUXEMON_MAPS.contains(Names.stem(entry.getName())))) {
                    try (InputStream in = zip.getInputStream(entry)) {
                        art.write(entry.getName(), in.readAllBytes());
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        TestProject project = TestProject.blank(folder.resolve("Data"), "none");
        Outcome imported = Outcome.of(folder, "import", "tiled", "art/maps", "Data", "--license", "CC-BY-SA-4.0");
        assertThat(imported.status()).as(imported.err()).isZero();
        return project;
    }
    /** Runs {@code inlay export}, which must succeed. */
    static Outcome export(TestProject project, String format, Path out) {
        Outcome outcome = Outcome.of(project.root(), "export", format, ".", out.toString());
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return outcome;
    }
    /** Returns what {@code inlay render} draws of a map at a time. The picture's file is left beside the project. */
    static Pixels render(TestProject project, String map, long millis) {
        String file = "rendered-" + map + "-" + millis + ".png";
        project.succeed("render", "map/" + map, "--time", String.valueOf(millis * 1000), "--out", "../" + file);
        return new TestProject(project.root().getParent()).pixels(file);
    }
    /**
     * Asserts that two pictures have one size and, each drawn on {@link #BACKGROUND}, differ by at most one shade in
     * each channel.
     */
    static void assertAlike(String what, Pixels actual, Pixels expected) {
        assertThat(List.of(actual.width(), actual.height()))
                .as("the size of " + what)
                .isEqualTo(List.of(expected.width(), expected.height()));
        List<String> first = new ArrayList<>();
        int count = 0;
        for (int y = 0; y < actual.height(); y++) {
            for (int x = 0; x < actual.width(); x++) {
                int one = onBackground(actual.argb(x, y));
                int other = onBackground(expected.argb(x, y));
                if (one != other && differ(one, other) && count++ < 5) {
                    first.add("%d,%d is %06x, not %06x".formatted(x, y, one, other));
                }
            }
        }
        assertThat(count)
                .as("the pixels that differ in %s, such as %s", what, first)
                .isZero();
    }
    /** Returns the file or folder that a variable names, or skips the test if the variable is not set. */
    static Path engine(String variable) {
        String value = System.getenv(variable);
        assumeTrue(
                value != null && !value.isEmpty(),
                variable + " is not set; ./run-tests --engines installs the engines");
        return Path.of(value);
    }
    /**
     * Runs a program in a folder, with more environment variables, and returns all that it printed. It must end in
     * time, with status 0.
     */
    static String run(Path folder, Map<String, String> variables, String... command) {
        try {
            Path log = Files.createTempFile("inlay-engine", ".log");
            ProcessBuilder builder = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile());
            builder.environment().putAll(variables);
            Process process = builder.start();
            try {
                process.getOutputStream().close();
                boolean hasEnded = process.waitFor(MOST_MINUTES, TimeUnit.MINUTES);
                String printed = new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
                assertThat(hasEnded)
                        .as("whether %s ended in time; it printed %s", command[0], printed)
                        .isTrue();
                assertThat(process.exitValue())
                        .as("the status of %s, which printed %s", command[0], printed)
                        .isZero();
                return printed;
            } finally {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly();
                Files.delete(log);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssertionError("interrupted while " + command[0] + " ran", e);
        }
    }

    /** Runs the jobs of {@code web-driver.cjs}, which writes their results into the folder that it serves. */
    static void runInChromium(Path engines, TestProject work, List<Map<String, Object>> jobs) {
        work.write("jobs.json", JsonText.file(jobs));
        run(
                work.root(),
                Map.of(),
                "node",
                Samples.own("releng/engines/web-driver.cjs").toString(),
                engines.toString(),
                Samples.own("docs").getParent().toString(),
                work.root().toString());
    }

    private static boolean differ(int one, int other) {
        return IntStream.of(0, 8, 16).anyMatch(shift -> Math.abs((one >>> shift & 255) - (other >>> shift & 255)) > 1);
    }
    /** Returns the RGB of a pixel that is drawn on the background. */
    private static int onBackground(int argb) {
        int alpha = argb >>> 24;
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            rgb |= ((argb >>> shift & 255) * alpha + (BACKGROUND >>> shift & 255) * (255 - alpha) + 127) / 255 << shift;
        }
        return rgb;
    }
}
