package org.inlay.ui.tests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IViewPart;
import org.inlay.core.Entry;
import org.inlay.core.Ref;
import org.inlay.testkit.LargeGame;
import org.inlay.testkit.ProcessCost;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.internal.ProjectRegistry;
import org.inlay.ui.internal.WorkspaceProject;
import org.inlay.ui.internal.references.UsagesQuery;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/**
 * Measures how long the window stands still in each job, at the usual size and at ten times that. It is no test: {@code
 * ./run-tests --benchmark pauses} runs it.
 */
@Tag("benchmark")
class PauseBenchmark {

    private static final int RUNS = 5;
    private static final long PING_NANOS = 2_000_000;

    @RegisterExtension
    private final Ide ide = new Ide();

    @TempDir
    private Path scratch;

    private TestProject folder;

    @Test
    void measure() throws IOException {
        tour("warm", 1, 2);
        Map<String, Double> usual = tour("usual", 1, RUNS);
        Files.writeString(
                Samples.own("bundles/org.inlay.ui.tests/target/benchmark.txt"),
                tour("large", 10, RUNS).entrySet().stream()
                        .map(job -> ProcessCost.ratio(job.getKey(), "ms", job.getValue(), usual.get(job.getKey())))
                        .collect(Collectors.joining()));
    }

    private Map<String, Double> tour(String name, int scale, int runs) {
        folder = LargeGame.write(scratch.resolve(name), scale);
        ProcessCost.of(scratch, System.getenv("INLAY_LAUNCHER"), "init", name);
        ide.open(folder);
        Map<String, Double> pauses = new LinkedHashMap<>();
        jobs().forEach((job, work) -> pauses.put(
                job,
                ProcessCost.median(IntStream.range(0, runs).mapToDouble(run -> longestPause(() -> work.accept(run))))));
        ProjectRegistry.unlink(open());
        return pauses;
    }

    private Map<String, IntConsumer> jobs() {
        Map<String, IntConsumer> jobs = new LinkedHashMap<>();
        jobs.put("Open the project", run -> {
            ProjectRegistry.unlink(open());
            ide.open(folder);
        });
        for (String type : List.of("sheet", "animation", "tile", "material")) {
            jobs.put("Open and close an editor: " + type, run -> {
                ide.edit(nth(type, run).toString());
                ide.page().closeAllEditors(false);
            });
        }
        jobs.put("Save", run -> {
            Widgets.enter(ide.edit(nth("animation", run).toString()).container(), "Frame time", "123ms");
            ide.page().saveEditor(ide.page().getActiveEditor(), false);
            ide.page().closeAllEditors(false);
        });
        addSearches(jobs);
        addChanges(jobs);
        return jobs;
    }

    private void addSearches(Map<String, IntConsumer> jobs) {
        jobs.put("Filter", run -> List.of("a", "an", "ani", "").forEach(ide::select));
        jobs.put("Open Resource", run -> {
            ide.whenDialog("Open Resource", dialog -> {
                Widgets.all(dialog, Text.class).get(0).setText("_" + run);
                cancel(dialog);
            });
            ide.press(ide.select(""), SWT.MOD1 | SWT.MOD2 | 'r');
        });
        jobs.put("Only Unused", run -> {
            Table table = ide.select("");
            Widgets.clickTool(table.getParent(), "Only Unused");
            ide.settle();
            Widgets.clickTool(table.getParent(), "Only Unused");
        });
        jobs.put("Find usages", run -> {
            UsagesQuery.show(open(), List.of(nth("sheet", run)));
            ide.await("the usages", () -> Widgets.textOf(ide.shell()).contains(nth("sheet", run) + ": "));
        });
        jobs.put("References view", run -> {
            ide.edit(nth("sheet", run).toString());
            ide.page().hideView(ide.view("org.inlay.ui.references"));
            ide.page().closeAllEditors(false);
        });
        jobs.put("Files view, with the animations' folder opened", run -> {
            IViewPart view = ide.view("org.inlay.ui.files");
            ((TreeViewer) view.getSite().getSelectionProvider())
                    .expandToLevel(open().container().findMember("Animations"), 1);
            ide.settle();
            ide.page().hideView(view);
        });
    }

    private void addChanges(Map<String, IntConsumer> jobs) {
        jobs.put("New animation", run -> {
            ide.whenDialog("New Animation", dialog -> Widgets.click(dialog, "Finish"));
            ide.menu("File", "New", "Animation…");
            ide.page().closeAllEditors(false);
        });
        jobs.put("Rename a sheet", run -> {
            ide.whenDialog("Rename Sheet", dialog -> {
                Widgets.all(dialog, Text.class).get(0).setText("zone" + run);
                Widgets.preview(dialog);
                Widgets.click(dialog, "OK");
            });
            ide.press(ide.select(nth("sheet", 1).toString()), SWT.F2);
        });
        jobs.put("Move dialog", run -> dialog(nth("animation", run), "Move", "Edit"));
        jobs.put("Replace With dialog", run -> dialog(nth("animation", 0), "Replace With", "Edit"));
        jobs.put("Reskin dialog", run -> dialog(nth("animation", run), "Reskin", "Project"));
        jobs.put("Fix Problems dialog", run -> dialog(nth("animation", run), "Fix Problems", "Project"));
        jobs.put("Delete 200 unused sprites", run -> {
            Table table = ide.select("sprite/");
            Widgets.clickTool(table.getParent(), "Only Unused");
            ide.settle();
            table.setSelection(1, 200);
            table.notifyListeners(SWT.Selection, new Event());
            ide.whenDialog("Delete", dialog -> Widgets.click(dialog, "OK"));
            ide.press(table, SWT.DEL);
            Widgets.clickTool(table.getParent(), "Only Unused");
            ide.select("");
        });
        jobs.put("Another program changes every animation", run -> {
            int revision = WorkspaceProject.of(open()).savedRevision();
            List<Entry> all = entries("animation");
            Thread writer = new Thread(() ->
                    all.forEach(entry -> folder.write(entry.file(), "#\n" + folder.read(entry.file()))));
            writer.start();
            ide.await(
                    "the changes",
                    () -> !writer.isAlive() && WorkspaceProject.of(open()).savedRevision() != revision);
            open().refreshAll();
        });
    }

    private void dialog(Ref subject, String title, String menu) {
        ide.select(subject.toString());
        ide.whenDialog(title, this::cancel);
        ide.menu(menu, title + "…");
    }

    private void cancel(Shell dialog) {
        ide.settle();
        Widgets.click(dialog, "Cancel");
    }

    /**
     * The milliseconds that a task, posted by another thread, has waited at most during a job and the build after it.
     */
    private double longestPause(Runnable job) {
        Display display = ide.shell().getDisplay();
        AtomicBoolean isOver = new AtomicBoolean();
        AtomicLong longest = new AtomicLong();
        Thread pinger = new Thread(() -> {
            while (!isOver.get()) {
                long start = System.nanoTime();
                display.syncExec(() -> {});
                longest.accumulateAndGet(System.nanoTime() - start, Math::max);
                LockSupport.parkNanos(PING_NANOS);
            }
        });
        pinger.start();
        try {
            job.run();
            ide.settle();
            ide.awaitBuild();
        } finally {
            isOver.set(true);
        }
        ide.await("the last ping", () -> !pinger.isAlive());
        return longest.get() / 1e6;
    }

    private static Ref nth(String type, int place) {
        return entries(type).get(place).ref();
    }

    private static List<Entry> entries(String type) {
        return open().project().index().entries(open().project().types().get(type));
    }

    private static OpenProject open() {
        return OpenProjects.current().orElseThrow();
    }
}
