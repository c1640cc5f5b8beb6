package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IMarkerHelpRegistry;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.ide.IDE;
import org.inlay.core.Ref;
import org.inlay.core.Workers;
import org.inlay.core.exchange.Exporter;
import org.inlay.testkit.TestProject;
import org.inlay.ui.LatestResultJob;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.ResourceSelectionProvider;
import org.inlay.ui.editor.DocumentEditor;
import org.inlay.ui.editor.DocumentSession;
import org.inlay.ui.internal.ProjectRegistry;
import org.inlay.ui.internal.references.UsagesQuery;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.inlay.ui.widgets.ThumbnailQueue;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What stays off the UI thread, seen in a project that is large enough for it to matter. */
class LargeProjectTest {
    private static final int ANIMATIONS = 520;
    private static final long SLOW_STEP_NANOS = 500_000_000;

    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;
    private OpenProject open;

    @BeforeEach
    void start(@TempDir Path scratch) {
        folder = TestProject.blank(scratch.resolve("Data")).withSheet("bat", 40, 40);
        IntStream.rangeClosed(1, ANIMATIONS).forEach(id -> folder.withAnimation("a" + id, id, "bat@0"));
        ide.open(folder);
        open = OpenProjects.current().orElseThrow();
    }

    @Test
    void theFilterSearchesInTheBackgroundAndEnterWaitsForIt() {
        Table table = ide.select("a52");
        Text filter = Widgets.all(table.getParent(), Text.class).get(0);
        assertThat(rows(table)).containsExactly("Animations", "a52", "a520");

        filter.setText("a3");
        filter.setText("a519");
        assertThat(rows(table)).containsExactly("Animations", "a52", "a520");
        filter.notifyListeners(SWT.DefaultSelection, new Event());

        assertThat(rows(table)).containsExactly("Animations", "a519");
        assertThat(table.getSelectionIndex()).isOne();
        ide.select("");
    }

    @Test
    void manyUsagesComeAPageAtATime() {
        UsagesQuery.show(open, List.of(new Ref("sprite", "bat@0")));
        ide.await("the usages", () -> Widgets.textOf(ide.shell()).contains("sprite/bat@0: 520 direct usages"));

        Tree tree = Widgets.all(ide.shell(), Tree.class).stream()
                .filter(shown ->
                        shown.getItemCount() > 0 && shown.getItem(0).getText().contains(" uses "))
                .findFirst()
                .orElseThrow();
        assertThat(tree.getItemCount()).isEqualTo(201);
        assertThat(tree.getItem(200).getText()).contains("320");
    }

    @Test
    void theEventLoopRunsWhileManyFilesAreRead() throws CoreException {
        List<String> paths = IntStream.rangeClosed(1, 100)
                .peek(id -> folder.withAnimation("a" + id, id, "bat@1"))
                .mapToObj(id -> "Animations/a" + id + ".anim")
                .toList();
        // The reading cannot end before the event loop has run.
        Job.getJobManager().suspend();
        ide.shell().getDisplay().asyncExec(Job.getJobManager()::resume);
        assertEventLoopRuns(() -> open.refresh(paths));
        assertThat(open.project().index().usagesOf(new Ref("sprite", "bat@1"))).hasSize(100);

        IContainer container = open.container();
        ide.awaitBuild();
        container.getProject().close(null);
        ide.await("the project to be let go", () -> OpenProjects.current().isEmpty());
        container.getProject().open(null);
        assertEventLoopRuns(() -> OpenProjects.makeCurrent(ProjectRegistry.at(container)));
        assertThat(OpenProjects.requireCurrent().project().index().find(Ref.byId("animation", ANIMATIONS)))
                .isPresent();
    }

    @Test
    void aLongBuildSaysHowFarItIsAndCanBeCancelledAndRunAgain() {
        Link status = Widgets.all(ide.select("").getParent(), Link.class).get(0);
        AtomicInteger steps = new AtomicInteger();
        Job build = Job.create("Building slowly", monitor -> {
            open.container().getProject().build(IncrementalProjectBuilder.FULL_BUILD, new NullProgressMonitor() {
                @Override
                public void subTask(String name) {
                    if (!name.matches(".*: \\d+ of \\d+")) {
                        return;
                    }
                    // The first step is slow, and the next waits to be cancelled.
                    long end = System.nanoTime() + (steps.incrementAndGet() == 1 ? 1 : 40) * SLOW_STEP_NANOS;
                    while (!isCanceled() && System.nanoTime() < end) {
                        LockSupport.parkNanos(SLOW_STEP_NANOS / 50);
                    }
                }
            });
        });
        build.schedule();
        ide.await("the progress", () -> status.getText().matches("\\w+ documents: \\d+ of \\d+\\n.*Cancel.*"));

        click(status, "cancel");
        ide.await("the notice", () -> status.getText().startsWith("The build was cancelled"));

        click(status, "build");
        ide.await("the build", () -> status.getText().equals("Engine files are up to date"));
    }

    @Test
    void whoeverFollowsTheSelectionHearsThatTheSearchHasTakenItAway() {
        Table table = ide.select("a519");
        List<Integer> heard = new ArrayList<>();
        Listener listener = event -> heard.add(table.getSelectionCount());
        table.addListener(SWT.Selection, listener);

        Widgets.all(table.getParent(), Text.class).get(0).setText("a518");
        ide.settle();

        table.removeListener(SWT.Selection, listener);
        assertThat(heard).containsExactly(0);
        ide.select("");
    }

    @Test
    void theCatalogueReadsManyAssetsInTheBackgroundAndFollowsTheirFiles() {
        folder.write("Assets/note.txt", "Hello");
        IntStream.range(0, 250)
                .forEach(number -> folder.write("Assets/n" + number + ".asset", "source: note.txt\nfile: {}\n"));
        open.refreshAll();
        ide.menu("Project", "Asset Catalogue");
        Table table = ((TableViewer) ide.page().getActiveEditor().getSite().getSelectionProvider()).getTable();
        Text filter = Widgets.all(table.getParent(), Text.class).get(0);

        table.getColumn(1).notifyListeners(SWT.Selection, new Event());
        table.getColumn(1).notifyListeners(SWT.Selection, new Event());
        ide.await("the order", () -> table.getItem(0).getText(1).equals("n249"));
        filter.setText("n24");
        assertThat(table.getItemCount()).isEqualTo(250);
        ide.await("the matches", () -> table.getItemCount() == 11);

        folder.delete("Assets/n240.asset");
        ide.await("the loss", () -> Widgets.textOf(table.getParent()).contains("10 of 249 assets"));
        filter.setText("size>2");
        ide.await("the refusal", () -> Widgets.textOf(table.getParent()).contains("\"size\""));
        assertThat(table.getItemCount()).isEqualTo(10);
    }

    @Test
    void theHierarchyOfManyEntitiesShowsTheOneThatIsAskedFor() {
        folder.write("Entities/root.entity", "components: {}\n");
        IntStream.range(0, 250).forEach(number -> folder.write("Entities/e" + number + ".entity", "template: root\n"));
        open.refreshAll();

        ide.edit("entity/e7").clickTool("Hierarchy");

        IViewPart view = ide.page().findView("org.inlay.levels.ui.hierarchy");
        Tree tree = ((TreeViewer) view.getSite().getSelectionProvider()).getTree();
        assertThat(Widgets.rows(tree)).hasSize(251).startsWith("root", "  e0");
        assertThat(tree.getSelection()).extracting(TreeItem::getText).containsExactly("e7");
        ide.page().hideView(view);
    }

    @Test
    void aLongListShowsUnsavedChanges() {
        folder.write("Entities/root.entity", "components: {}\n");
        IntStream.range(0, 250).forEach(number -> folder.write("Entities/e" + number + ".entity", "template: root\n"));
        open.refreshAll();
        ide.edit("entity/e7").clickTool("Hierarchy");
        DocumentSession session = ((DocumentEditor<?>) ide.page().getActiveEditor()).session();
        EObject entity = session.document().root();
        session.edit("Detach", () -> entity.eUnset(entity.eClass().getEStructuralFeature("template")));
        ide.settle();
        IViewPart view = ide.page().findView("org.inlay.levels.ui.hierarchy");
        assertThat(Widgets.rows(((TreeViewer) view.getSite().getSelectionProvider()).getTree()))
                .startsWith("e7", "root");
        ide.page().hideView(view);
    }

    @Test
    void aProblemIsMarkedAsFixableJustWhenItHasAFix() {
        folder.withTile("near", 1, "layers: [a5200]")
                .withTile("far", 2, "layers: [nothing_like_it]")
                .withAnimation("part", 521, "bta@1")
                .withAnimation("beyond", 522, "bat@9999")
                .withAnimation("twin", 1, "bat@0");
        open.refreshAll();
        ide.await("the problems", () -> ide.markers().size() == 5);

        IMarkerHelpRegistry help = IDE.getMarkerHelpRegistry();
        assertThat(ide.markers())
                .allMatch(marker -> help.hasResolutions(marker) == help.getResolutions(marker).length > 0)
                .filteredOn(help::hasResolutions)
                .extracting(marker -> marker.getResource().getName())
                .containsExactlyInAnyOrder("near.tile", "part.anim", "twin.anim");
    }

    @Test
    void reskinDrawsOnlyTheSheetsInSightAndKeepsTicksThroughItsFilter() {
        // The Resources view would draw some of the sheets too.
        ide.select("a519");
        IntStream.range(0, 100).forEach(number -> folder.withSheet("skin%02d".formatted(number), 40, 1));
        open.refreshAll();
        ide.select("a519");
        ide.whenDialog("Reskin", dialog -> {
            Table sheets = Widgets.controlAfterLabel(dialog, "Onto", Table.class);
            ThumbnailQueue queue = new ThumbnailQueue(sheets);
            ide.await("a thumbnail", () -> Widgets.showsColour(sheets, TestProject.colourOf(1)));
            assertThat(queue.isReady(open.project(), new Ref("sheet", "skin00")))
                    .isTrue();
            assertThat(queue.isReady(open.project(), new Ref("sheet", "skin99")))
                    .isFalse();

            for (String wanted : List.of("SKIN98", "skin99")) {
                Widgets.field(dialog, "Onto").setText(wanted);
                ide.settle();
                Widgets.tick(sheets.getItem(sheets.getItemCount() - 1));
            }
            assertThat(rows(sheets)).containsExactly("sheet/skin98", "sheet/skin99");
            assertThat(sheets.getItems()).allMatch(TableItem::getChecked);
            Widgets.click(dialog, "Reskin");
        });
        ide.menu("Project", "Reskin…");

        assertThat(folder.read("Animations/a519_skin98.anim")).contains("skin98@0");
        assertThat(folder.read("Animations/a519_skin99.anim")).contains("skin99@0");
        assertThat(folder.has("Animations/a1_skin99.anim")).isFalse();
    }

    @Test
    void aSearchForTheUnusedThatWasCancelledIsMadeUpFor() {
        Table table = ide.select("a519");
        Job.getJobManager().suspend();
        try {
            Widgets.clickTool(table.getParent(), "Only Unused");
            Job.getJobManager().cancel(LatestResultJob.FAMILY);
        } finally {
            Job.getJobManager().resume();
        }

        try {
            assertThat(rows(ide.select("a518"))).containsExactly("Animations", "a518");
        } finally {
            Widgets.clickTool(table.getParent(), "Only Unused");
            ide.select("");
        }
    }

    @Test
    void theGraphOfReferencesFollowsInAMoment() {
        ide.edit("animation/a7");
        ResourceSelectionProvider view = (ResourceSelectionProvider) ide.view("org.inlay.ui.references");
        Control canvas = ide.shell().getDisplay().getFocusControl();

        assertThat(view.selectedResources()).isEqualTo(List.of(new Ref("animation", "a7")));
        ide.await("the thumbnails", () -> Widgets.showsColour(canvas, TestProject.colourOf(0)));
    }

    @ParameterizedTest
    @CsvSource({
        "atlas, Cutting",
        "crossfire, Exporting",
        "gif, Drawing",
        "levels, Exporting",
        "pack, Packing",
        "tiled, Drawing"
    })
    void anExportSaysHowFarItIsAndCanBeCancelled(String format, String step) {
        folder.write("Assets/note.txt", "Hello");
        folder.write("inlay.yaml", folder.read("inlay.yaml") + "assets: {types: [Note]}\n");
        for (int number = 0; number < 100; number++) {
            folder.write("Assets/n" + number + ".asset", "type: Note\nsource: note.txt\nfile: {}\n");
            folder.write("Entities/e" + number + ".entity", "components: {}\n");
        }
        IProgressMonitor impatient = new NullProgressMonitor() {
            @Override
            public void subTask(String name) {
                setCanceled(name.matches(step + " \\w+: [1-9]\\d* of \\d+"));
            }
        };

        assertThatThrownBy(() -> Workers.reportingTo(
                        impatient, () -> Exporter.installed().get(format).get().write(folder.open())))
                .isInstanceOf(OperationCanceledException.class);
    }

    private static void click(Link link, String target) {
        Event click = new Event();
        click.text = target;
        link.notifyListeners(SWT.Selection, click);
    }

    private void assertEventLoopRuns(Runnable work) {
        AtomicBoolean hasRun = new AtomicBoolean();
        ide.shell().getDisplay().asyncExec(() -> hasRun.set(true));
        work.run();
        assertThat(hasRun).isTrue();
    }

    private static List<String> rows(Table table) {
        return Stream.of(table.getItems()).map(TableItem::getText).toList();
    }
}
