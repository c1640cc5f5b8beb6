package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.inlay.tables.ui.grid.CellPosition;
import org.inlay.testkit.ProcessCost;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.internal.ProjectRegistry;
import org.inlay.ui.testkit.Ide;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Measures a table of 10,000 rows against one of 100. It is no test: {@code ./run-tests --benchmark} runs it. */
@Tag("benchmark")
class TableBenchmark {
    private static final int FRAMES = 200;
    private static final int EDITS = 21;

    @RegisterExtension
    private final Ide ide = new Ide();

    @TempDir
    private Path scratch;

    /** In milliseconds. */
    private record Readings(double open, double frame, double editShown, double editWritten, double sort) {}

    @Test
    void measure() throws IOException {
        read("warm-up", 100);
        Readings small = read("small", 100);
        Readings large = read("large", 10_000);
        Path report = Samples.own("bundles/org.inlay.ui.tests").resolve("target/benchmark.txt");
        Files.createDirectories(report.getParent());
        Files.writeString(
                report,
                ProcessCost.ratio("Scroll by a page, 10,000 rows to 100", "ms", large.frame, small.frame)
                        + ProcessCost.ratio("An edit until it is shown", "ms", large.editShown, small.editShown)
                        + ProcessCost.ratio("An edit until it is read back", "ms", large.editWritten, small.editWritten)
                        + ProcessCost.ratio("Sort", "ms", large.sort, small.sort)
                        + ProcessCost.ratio("Open until the rows are shown", "ms", large.open, small.open));
    }

    private Readings read(String name, int rows) {
        TestProject folder = TableDriver.itemProject(scratch.resolve(name));
        Random random = new Random(24);
        for (int row = 0; row < rows; row++) {
            folder.write(
                    "Items/item%05d.item".formatted(row),
                    "price: " + random.nextInt(1000) + "\nrarity: rare\nicon: gear@" + row % 2 + "\n");
        }
        ide.open(folder.aged());
        double open = millis(() -> TableDriver.open(ide, "item"));
        TableDriver table = TableDriver.active(ide);
        Point size = table.grid().control().getSize();
        Image screen = new Image(ide.shell().getDisplay(), size.x, size.y);
        GC gc = new GC(screen);
        // Events are run too, so that the thumbnails of the rows that come into sight count.
        double frame = ProcessCost.median(IntStream.range(0, FRAMES)
                .mapToDouble(page -> millis(() -> {
                    table.grid().select(new CellPosition(page * 37 % rows, 1));
                    table.grid().paint(gc);
                    ide.settle();
                })));
        double[] shown = new double[EDITS];
        double[] written = new double[EDITS];
        for (int edit = 0; edit < EDITS; edit++) {
            table.grid().select(new CellPosition(edit, 1));
            table.typeAhead("1234");
            shown[edit] = millis(() -> {
                table.typeAhead("\n");
                table.grid().paint(gc);
            });
            written[edit] = shown[edit] + millis(table::awaitWrites);
            ide.awaitBuild();
        }
        assertThat(folder.read("Items/item00020.item")).startsWith("price: 1234\n");
        double sort = ProcessCost.median(
                IntStream.range(0, EDITS).mapToDouble(turn -> millis(() -> table.clickHeading("price"))));
        gc.dispose();
        screen.dispose();
        ProjectRegistry.unlink(OpenProjects.requireCurrent());
        return new Readings(
                open,
                frame,
                ProcessCost.median(DoubleStream.of(shown)),
                ProcessCost.median(DoubleStream.of(written)),
                sort);
    }

    private static double millis(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }
}
