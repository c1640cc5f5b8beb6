package org.inlay.interop.tests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.inlay.core.exchange.Report;
import org.inlay.core.output.ExportRequest;
import org.inlay.testkit.ProcessCost;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Measures how the time of each export grows with four times the cells, on a map of five full layers. It runs in one
 * warm process, since start-up time would hide the growth. It is no test: {@code ./run-tests --benchmark map-exports}
 * runs it.
 */
@Tag("benchmark")
class MapExportBenchmark {
    private static final List<Integer> SIDES = List.of(256, 512, 1024);
    private static final int RUNS = 3;

    @TempDir
    private Path scratch;

    @Test
    void measure() throws IOException {
        List<TestProject> projects = SIDES.stream().map(this::withMap).toList();
        StringBuilder report = new StringBuilder();
        for (String format : List.of("tiled", "pack", "levels")) {
            millis(format, projects.get(1)); // a warm-up
            List<Double> times = projects.stream()
                    .map(folder ->
                            ProcessCost.median(IntStream.range(0, RUNS).mapToDouble(run -> millis(format, folder))))
                    .toList();
            for (int size = 1; size < SIDES.size(); size++) {
                report.append(ProcessCost.ratio(
                        SIDES.get(size) + " to " + SIDES.get(size - 1) + " cells a side, export " + format,
                        "ms",
                        times.get(size),
                        times.get(size - 1)));
            }
        }
        Files.writeString(Samples.own("bundles/org.inlay.interop.tests/target/benchmark.txt"), report);
    }

    /**
     * Creates the sample project with a large map, which an asset and a level use: a layer of terrain under four of
     * sprites.
     */
    private TestProject withMap(int side) {
        Random random = new Random(1);
        StringBuilder map = new StringBuilder(
                "format: 2\nsize: " + side + "x" + side
                        + "\nlegend:\n  - {symbol: g, material: grass}\n  - {symbol: s, material: sand}\n  - {symbol: w, material: water}\n  - {symbol: h, sheet: hero}\nlayers:\n");
        for (int layer = 0; layer < 5; layer++) {
            map.append(layer == 0 ? "  - blocks:" : "  - tiles:")
                    .append("\n      name: layer")
                    .append(layer)
                    .append("\n      rows:\n");
            for (int row = 0; row < side; row++) {
                map.append("        -");
                for (int column = 0; column < side; column += layer == 0 ? 8 : 1) {
                    map.append(layer == 0 ? " " + "gsw".charAt(random.nextInt(3)) + "*8" : " h" + random.nextInt(18));
                }
                map.append('\n');
            }
        }
        return TestProject.copyOf(Samples.own("Data"), scratch.resolve(side + "/Data"))
                .write("Maps/large.map", map.toString())
                .write("Assets/large.asset", "type: World\nworldMap: {map: large}\n")
                .write(
                        "Levels/large.level",
                        "map: large\nstart: [pause]\nevents:\n  pause:\n    wait: {duration: 1s}\n");
    }

    private static double millis(String format, TestProject folder) {
        long start = System.nanoTime();
        new ExportRequest(format, Map.of()).prepare(folder.open(), folder.root().resolveSibling(format), new Report());
        return (System.nanoTime() - start) / 1e6;
    }
}
