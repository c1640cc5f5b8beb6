package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.Ref;
import org.inlay.testkit.LargeGame;
import org.inlay.testkit.ProcessCost;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.internal.ProjectRegistry;
import org.inlay.ui.internal.references.UsagesQuery;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Measures a project of ten times the usual size. It is no test: {@code ./run-tests --benchmark scale} runs it. */
@Tag("benchmark")
class ScaleBenchmark {
    private static final int RUNS = 5;
    private static final int STEPS = 45;
    private static final int SAVES = 15;
    private static final int FRAME_NANOS = 16_666_667;
    private static final String STATE = ".inlay";
    private static final String INDEX = STATE + "/index";

    /** Until then, Inlay does not trust a file's time stamp. */
    private static final long SETTLING_MILLIS = 3000;

    /** For the first build, which follows the start. */
    private static final long FIRST_BUILD_MILLIS = 8000;

    @RegisterExtension
    private final Ide ide = new Ide();

    @TempDir
    private Path scratch;

    private final StringBuilder report = new StringBuilder();

    @Test
    void measure() throws IOException, InterruptedException {
        Path file = Samples.own("bundles/org.inlay.ui.tests/target/benchmark.txt");
        Files.writeString(file, "Scale is skipped: install Debian's time.\n");
        assumeTrue(ProcessCost.isMeasurable());
        TestProject.blank(scratch.resolve("one"));
        TestProject usual = LargeGame.write(scratch.resolve("usual"), 1);
        TestProject large = LargeGame.write(scratch.resolve("large"), 10);
        line("init, to the usual size", inlay("init", "large"), inlay("init", "usual"));
        Thread.sleep(SETTLING_MILLIS);
        double fullBuild = commands();
        starts();

        Map<String, Double> before = editing(usual);
        editing(large)
                .forEach((what, millis) -> report.append(
                        what.equals("Save")
                                ? ProcessCost.ratio(
                                        "Save until the engine's file is written, to a full build",
                                        "s",
                                        millis / 1000,
                                        fullBuild)
                                : ProcessCost.ratio(what + ", to the usual size", "ms", millis, before.get(what))));
        Files.writeString(file, report);
    }

    /** Gives the seconds of a full build. */
    private double commands() {
        IntFunction<ProcessCost> least = run -> inlay("check", "one");
        compare("check with no cache, to a project of one sprite", run -> without(INDEX, "check", "large"), least);
        ProcessCost cold = compare(
                "check with no record of the last build either, to the same",
                run -> without(STATE, "check", "large"),
                least);
        report.append(ProcessCost.ratio("The same, peak memory to 1 GB", "MB", cold.megabytes(), 1024));
        ProcessCost full = compare(
                "build with neither, to the usual size",
                run -> without(STATE, "build", "large"),
                run -> without(STATE, "build", "usual"));
        for (String command : List.of("check", "build")) {
            compare(command + " with nothing changed, to check on one sprite", run -> inlay(command, "large"), least);
        }
        compare("rename, to the usual size", run -> rename("large", run), run -> rename("usual", run));
        inlay("build", "large");
        inlay("build", "usual");

        return full.seconds();
    }

    private void starts() {
        start("large"); // which copies each sheet's image once
        ProcessCost large = compare(
                "The IDE's start until an editor, to its start with no project", run -> start("large"), run -> start());
        report.append(ProcessCost.ratio("The same, peak memory to 700 MB", "MB", large.megabytes(), 700));
    }

    private Map<String, Double> editing(TestProject folder) {
        ide.open(folder);
        OpenProject open = OpenProjects.current().orElseThrow();
        IntFunction<Ref> animation = step -> open.project()
                .index()
                .find(Ref.byId("animation", 4 * step + 4))
                .orElseThrow()
                .ref();
        Table table = ide.select("");
        Text filter = Widgets.all(table.getParent(), Text.class).get(0);
        Map<String, Double> millis = new LinkedHashMap<>();
        AtomicBoolean isPainted = new AtomicBoolean();
        Listener painted = event -> isPainted.set(table.getItem(1).getText().contains(filter.getText()));
        table.addListener(SWT.Paint, painted);
        millis.put(
                "Filter the Resources view",
                timed(
                        step -> {
                            filter.setText("_" + (step + 1));
                            // The rows come from a job, and GTK paints them by a clock of its own.
                            isPainted.set(false);
                            ide.await("the rows", isPainted::get);
                        },
                        () -> filter.setText("")));
        table.removeListener(SWT.Paint, painted);
        millis.put(
                "Open an editor",
                timed(
                        step -> Editors.open(open, animation.apply(step)),
                        () -> ide.page().closeAllEditors(false)));
        millis.put(
                "Find usages",
                timed(
                        step -> {
                            String label = animation.apply(step) + ": ";
                            UsagesQuery.show(open, List.of(animation.apply(step)));
                            ide.await(
                                    "the usages",
                                    () -> Widgets.textOf(ide.shell()).contains(label));
                        },
                        () -> {}));
        Path output = folder.root().resolve(TestProject.ANIMATIONS);
        millis.put("Save", ProcessCost.median(IntStream.range(0, SAVES).mapToDouble(step -> {
            CanvasDriver editor = ide.edit(animation.apply(step).toString());
            Widgets.enter(editor.container(), "Frame time", "123ms");
            long written = output.toFile().lastModified();
            long start = System.nanoTime();
            ide.page().saveEditor(ide.page().getActiveEditor(), false);
            ide.await("the engine's file", () -> output.toFile().lastModified() != written);
            double taken = (System.nanoTime() - start) / 1e6;
            ide.page().closeAllEditors(false);
            ide.awaitBuild();
            return taken;
        })));
        ProjectRegistry.unlink(open);
        return millis;
    }

    /** The median milliseconds of a step and of what it leaves for the event loop. A first round warms Java up. */
    private double timed(IntConsumer step, Runnable reset) {
        Random random = new Random(1);
        return ProcessCost.median(IntStream.range(0, 2 * STEPS)
                .mapToDouble(number -> {
                    // Or all steps would meet GTK's clock alike, and all wait for a frame more or less.
                    LockSupport.parkNanos(random.nextInt(FRAME_NANOS));
                    long start = System.nanoTime();
                    step.accept(number);
                    AtomicBoolean isIdle = new AtomicBoolean();
                    ide.shell().getDisplay().asyncExec(() -> isIdle.set(true));
                    ide.await("the event loop", isIdle::get);
                    double taken = (System.nanoTime() - start) / 1e6;
                    reset.run();
                    ide.settle();
                    return number < STEPS ? Double.NaN : taken;
                })
                .filter(Double::isFinite));
    }

    private ProcessCost start(String... folder) {
        ProcessBuilder builder =
                new ProcessBuilder(command(folder)).directory(scratch.toFile()).redirectErrorStream(true);
        builder.environment().put("INLAY_JAVA_OPTS", "-Dinlay.announce=true");
        builder.environment().put("INLAY_HOME", scratch.resolve("home").toString());
        try {
            long start = System.nanoTime();
            Process process = builder.start();
            try {
                assertThat(process.inputReader().lines().anyMatch("inlay: ready"::equals))
                        .isTrue();
                double seconds = (System.nanoTime() - start) / 1e9;
                Thread.sleep(folder.length * FIRST_BUILD_MILLIS);
                String status = Files.readString(Path.of("/proc", Long.toString(process.pid()), "status"));
                return new ProcessCost(
                        seconds, Long.parseLong(status.replaceAll("(?s).*VmHWM:\\s*(\\d+).*", "$1")) / 1024.0);
            } finally {
                process.destroyForcibly().waitFor();
            }
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    private ProcessCost rename(String folder, int run) {
        return inlay("rename", folder, "sheet/sheet" + run, "renamed" + run);
    }

    private ProcessCost without(String state, String command, String folder) {
        ProcessCost.of(scratch, "rm", "-rf", folder + "/" + state);
        return inlay(command, folder);
    }

    private ProcessCost inlay(String... arguments) {
        return ProcessCost.of(scratch, command(arguments));
    }

    private static String[] command(String... arguments) {
        return Stream.concat(Stream.of(System.getenv("INLAY_LAUNCHER")), Stream.of(arguments))
                .toArray(String[]::new);
    }

    /** The two take turns, so that a change in the machine's load falls on both. Gives the first one's median. */
    private ProcessCost compare(String what, IntFunction<ProcessCost> measured, IntFunction<ProcessCost> against) {
        List<ProcessCost> first = new ArrayList<>();
        List<ProcessCost> second = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            first.add(measured.apply(run));
            second.add(against.apply(run));
        }
        line(what, ProcessCost.median(first), ProcessCost.median(second));
        return ProcessCost.median(first);
    }

    private void line(String what, ProcessCost measured, ProcessCost against) {
        report.append(ProcessCost.ratio(what, "s", measured.seconds(), against.seconds()));
    }
}
