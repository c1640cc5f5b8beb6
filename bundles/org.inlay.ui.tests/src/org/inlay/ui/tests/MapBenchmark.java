package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.draw2d.FigureCanvas;
import org.eclipse.draw2d.SWTGraphics;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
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
import org.inlay.ui.widgets.PixelImages;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/**
 * Measures maps, as ratios from one run. It is no test: {@code ./run-tests --benchmark} runs it and prints its report.
 */
@Tag("benchmark")
class MapBenchmark {
    private static final int TILES = 64;
    private static final int SIDE = 256;
    private static final int STROKES = 80;
    private static final int FRAMES = 300;
    /** In pixels a frame: 960 a second at 60 frames. */
    private static final int PAN_STEP = 16;

    private static final int RUNS = 3;

    @RegisterExtension
    private final Ide ide = new Ide();

    @TempDir
    private Path scratch;

    @Test
    void measure() throws IOException {
        TestProject folder = writeMaps();
        Files.writeString(
                Samples.own("bundles/org.inlay.ui.tests/target/benchmark.txt"), rendering(folder) + editing(folder));
    }

    /** Strokes and panning in the real editor, on full maps of five layers. */
    private String editing(TestProject folder) {
        Random random = new Random(9);
        for (int side : new int[] {64, 1024}) {
            StringBuilder map =
                    new StringBuilder("size: " + side + "x" + side + "\nlegend: [{symbol: t, sheet: t}]\nlayers:\n");
            for (int layer = 0; layer < 5; layer++) {
                map.append("  - tiles:\n      name: L" + layer + "\n      opacity: " + (layer == 4 ? 0.5 : 1)
                        + "\n      rows:\n");
                IntStream.range(0, side)
                        .forEach(row -> map.append(random.ints(side, 0, TILES)
                                .mapToObj(String::valueOf)
                                .collect(Collectors.joining(" ", "        - t", "\n"))));
            }
            folder.write("Maps/m" + side + ".map", map.toString());
        }
        ide.open(folder);
        return Stream.of(1 / 64.0, 1 / 16.0, 1 / 4.0, 1.0, 4.0)
                        .map(this::panning)
                        .collect(Collectors.joining())
                + strokes();
    }

    /** The mean of all frames of a steady diagonal pan, so that those which draw new chunks count too. */
    private String panning(double zoom) {
        CanvasDriver editor = ide.edit("map/m1024");
        editor.viewer().setZoom(zoom);
        ide.settle();
        FigureCanvas canvas = (FigureCanvas) editor.control();
        Point size = canvas.getSize();
        Image screen = new Image(canvas.getDisplay(), size.x, size.y);
        Image ready = new Image(
                canvas.getDisplay(), PixelImages.toImageData(Pixels.of(size.x, size.y, (x, y) -> 0xFF000000 | x * y)));
        GC gc = new GC(screen);
        double[] frames = new double[FRAMES];
        double[] copies = new double[FRAMES];
        for (int frame = -1; frame < FRAMES; frame++) {
            canvas.getViewport().setViewLocation(PAN_STEP * (frame + 1), PAN_STEP * (frame + 1) / 2);
            long start = System.nanoTime();
            SWTGraphics graphics = new SWTGraphics(gc);
            graphics.pushState();
            canvas.getLightweightSystem().getRootFigure().paint(graphics);
            graphics.popState();
            graphics.dispose();
            long painted = System.nanoTime();
            gc.setClipping((org.eclipse.swt.graphics.Rectangle) null);
            gc.drawImage(ready, 0, 0);
            frames[Math.max(0, frame)] = (painted - start) / 1e6;
            copies[Math.max(0, frame)] = (System.nanoTime() - painted) / 1e6;
        }
        Stream.of(gc, screen, ready).forEach(org.eclipse.swt.graphics.Resource::dispose);
        return ProcessCost.ratio(
                "Panning 1024x1024 at zoom " + zoom + ", mean frame to one ready image",
                "ms",
                DoubleStream.of(frames).average().orElseThrow(),
                DoubleStream.of(copies).average().orElseThrow());
    }

    /** A drag over ten cells with its repaints, on the two maps in turn. */
    private String strokes() {
        Map<Integer, List<Long>> times = Map.of(64, new ArrayList<>(), 1024, new ArrayList<>());
        for (int round = 0; round < 2; round++) {
            times.forEach((side, nanos) -> {
                CanvasDriver editor = ide.edit("map/m" + side);
                editor.viewer().setZoom(1);
                ((FigureCanvas) editor.control()).scrollTo(0, 0);
                editor.press('i');
                editor.click(SpriteCanvases.middleOf(editor, new Cell(0, 0)));
                IntStream.range(0, STROKES / 2).forEach(stroke -> nanos.add(stroke(editor, stroke)));
            });
        }
        return ProcessCost.ratio(
                "Brush stroke, 1024x1024 to 64x64",
                "ms",
                ProcessCost.median(times.get(1024).stream().mapToDouble(Long::doubleValue)) / 1e6,
                ProcessCost.median(times.get(64).stream().mapToDouble(Long::doubleValue)) / 1e6);
    }

    private static long stroke(CanvasDriver editor, int number) {
        Widgets.clickTool(editor.container(), number / 10 % 2 == 0 ? "Brush" : "Eraser");
        long start = System.nanoTime();
        editor.mouse(SWT.MouseDown, SpriteCanvases.middleOf(editor, new Cell(number % 10, 1)), 1, SWT.NONE);
        for (int column = 2; column <= 10; column++) {
            editor.mouse(SWT.MouseMove, SpriteCanvases.middleOf(editor, new Cell(number % 10, column)), 0, SWT.BUTTON1);
            editor.colourAt(new Point(0, 0));
        }
        editor.mouse(SWT.MouseUp, SpriteCanvases.middleOf(editor, new Cell(number % 10, 10)), 1, SWT.BUTTON1);
        editor.colourAt(new Point(0, 0));
        return System.nanoTime() - start;
    }

    /** The same random map of noisy 32-pixel tiles, by {@code inlay render} and by Tiled's rasteriser. */
    private String rendering(TestProject folder) throws IOException {
        if (!Files.isExecutable(Path.of("/usr/bin/tmxrasterizer")) || !ProcessCost.isMeasurable()) {
            return "Rendering is skipped: install Debian's tiled and time.\n";
        }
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
