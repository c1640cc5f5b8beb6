package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.values.Cell;
import org.inlay.testkit.ProcessCost;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Measures maps, as ratios from one run. It is no test: {@code ./run-tests --benchmark} runs it and prints its report. */
class MapBenchmark {
    private static final int TILES = 64;
    private static final int SIDE = 256;
    private static final int STROKES = 150;
    private static final int RUNS = 3;

    @RegisterExtension
    private final Ide ide = new Ide();

    @TempDir
    private Path scratch;

    @Test
    void measure() throws IOException {
        Files.writeString(Samples.own("bundles/org.inlay.ui.tests/target/benchmark.txt"), rendering() + strokes());
    }

    /** A drag over ten cells in the real editor, with its repaints, on two full maps in turn. */
    private String strokes() {
        TestProject folder = TestProject.copyOf(Samples.own("Data"), scratch.resolve("Data"));
        for (int side : new int[] {64, 1024}) {
            folder.write(
                    "Maps/m" + side + ".map",
                    "size: " + side + "x" + side + "\nlegend: [{symbol: s, material: sand}]\nlevels:\n  - blocks:\n"
                            + ("      - " + "s".repeat(side) + "\n").repeat(side));
        }
        ide.open(folder);
        Map<Integer, List<Long>> times = Map.of(64, new ArrayList<>(), 1024, new ArrayList<>());
        for (int round = 0; round < 4; round++) {
            times.forEach((side, nanos) -> {
                CanvasDriver editor = ide.edit("map/m" + side);
                IntStream.range(0, STROKES / 2).forEach(stroke -> nanos.add(stroke(editor, stroke)));
            });
        }
        double small = ProcessCost.median(times.get(64).stream().mapToDouble(Long::doubleValue)) / 1e6;
        double large = ProcessCost.median(times.get(1024).stream().mapToDouble(Long::doubleValue)) / 1e6;
        return String.format(
                Locale.ROOT,
                "Brush stroke, 1024x1024 to 64x64: %.2f (%.1f ms to %.1f ms)%n",
                large / small,
                large,
                small);
    }

    private static long stroke(CanvasDriver editor, int number) {
        Widgets.clickTool(editor.container(), number / 10 % 2 == 0 ? "Brush" : "Eraser");
        long start = System.nanoTime();
        editor.mouse(SWT.MouseDown, editor.pointOn(new Cell(number % 10, 1)), 1, SWT.NONE);
        for (int column = 2; column <= 10; column++) {
            editor.mouse(SWT.MouseMove, editor.pointOn(new Cell(number % 10, column)), 0, SWT.BUTTON1);
            editor.colourAt(new Point(0, 0));
        }
        editor.mouse(SWT.MouseUp, editor.pointOn(new Cell(number % 10, 10)), 1, SWT.BUTTON1);
        editor.colourAt(new Point(0, 0));
        return System.nanoTime() - start;
    }

    /** The same random map of noisy 32-pixel tiles, by {@code inlay render} and by Tiled's rasteriser. */
    private String rendering() throws IOException {
        if (!Files.isExecutable(Path.of("/usr/bin/tmxrasterizer")) || !ProcessCost.isMeasurable()) {
            return "Rendering is skipped: install Debian's tiled and time.\n";
        }
        TestProject folder = writeMaps();
        List<ProcessCost> ours = new ArrayList<>();
        List<ProcessCost> theirs = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            Files.deleteIfExists(scratch.resolve("ours.png"));
            ours.add(ProcessCost.of(
                    scratch,
                    System.getenv("INLAY_LAUNCHER"),
                    "render",
                    folder.root().toString(),
                    "map/big",
                    "--out",
                    "ours.png"));
            theirs.add(ProcessCost.of(scratch, "/usr/bin/tmxrasterizer", "--no-smoothing", "big.tmx", "theirs.png"));
        }
        TestProject results = new TestProject(scratch);
        assertThat(results.pixels("ours.png")).isEqualTo(results.pixels("theirs.png"));
        return line(
                        "time",
                        "s",
                        ProcessCost.median(ours).seconds(),
                        ProcessCost.median(theirs).seconds())
                + line(
                        "peak memory",
                        "MB",
                        ProcessCost.median(ours).megabytes(),
                        ProcessCost.median(theirs).megabytes())
                + line(
                        "file size",
                        "MB",
                        results.bytes("ours.png").length / 1e6,
                        results.bytes("theirs.png").length / 1e6);
    }

    private TestProject writeMaps() {
        Random random = new Random(7);
        int[] bases = IntStream.range(0, TILES)
                .map(tile -> random.nextInt(200) << 16 | random.nextInt(200) << 8 | random.nextInt(200))
                .toArray();
        TestProject folder = TestProject.blank(scratch.resolve("Render"));
        folder.write(
                "Spritesheet/t.png",
                ImageFiles.encodePng(Pixels.of(
                        256, 256, (x, y) -> 0xFF000000 | bases[y / 32 * 8 + x / 32] + random.nextInt(4) * 0x101010)));
        folder.write("Spritesheet/t.yaml", "Filename: t.png\nSpriteWidth: 32\nSpriteHeight: 32\n")
                .succeed("generate", "sheet/t");
        StringBuilder map = new StringBuilder("size: " + SIDE + "x" + SIDE + "\nlegend:\n");
        for (int tile = 0; tile < TILES; tile++) {
            folder.withAnimation("a" + tile, tile + 1, "t@" + tile)
                    .withTile("t" + tile, tile + 1, "layers: [a" + tile + "]");
            map.append("  - {symbol: ")
                    .append((char) ('Ā' + tile))
                    .append(", tile: t")
                    .append(tile)
                    .append("}\n");
        }
        map.append("levels:\n  - overlays:\n      - rows:\n");
        int[] cells = random.ints(SIDE * SIDE, 0, TILES).toArray();
        for (int cell = 0; cell < cells.length; cell++) {
            map.append(cell % SIDE == 0 ? "          - " : "")
                    .append((char) ('Ā' + cells[cell]))
                    .append(cell % SIDE == SIDE - 1 ? "\n" : "");
        }
        new TestProject(scratch).write("big.tmx", """
                <map version="1.8" orientation="orthogonal" width="256" height="256" tilewidth="32" tileheight="32">
                <tileset firstgid="1" name="t" tilewidth="32" tileheight="32" tilecount="64" columns="8">
                <image source="Render/Spritesheet/t.png" width="256" height="256"/></tileset>
                <layer id="1" name="ground" width="256" height="256"><data encoding="csv">%s</data></layer></map>
                """.formatted(
                        IntStream.of(cells).mapToObj(tile -> "" + (tile + 1)).collect(Collectors.joining(","))));
        return folder.write("Maps/big.map", map.toString());
    }

    private static String line(String what, String unit, double ours, double theirs) {
        return ProcessCost.ratio("Rendering 256x256, " + what + " to tmxrasterizer's", unit, ours, theirs);
    }
}
