package org.inlay.ui.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.dialogs.ProgressMonitorDialog;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.texteditor.ITextEditor;
import org.inlay.core.Ref;
import org.inlay.core.problems.Location;
import org.inlay.testkit.TestProject;
import org.inlay.ui.Editors;
import org.inlay.ui.LatestResultJob;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.editor.CanvasEditor;
import org.inlay.ui.internal.Builds;
import org.inlay.ui.internal.ProjectRegistry;
import org.inlay.ui.internal.WorkspaceProject;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Drives the running product as a user would. As a JUnit extension it fails a test on any entry in the error log and on
 * any dialog that the test did not expect, and closes the project afterwards.
 */
public final class Ide implements BeforeEachCallback, AfterEachCallback {
    private static final int SETTLING_ROUNDS = 10;
    private static final long TIMEOUT_NANOS = TimeUnit.SECONDS.toNanos(120);
    private static final int POLL_MILLIS = 15;

    private record Expected(String title, Consumer<Shell> answer) {}

    private final Display display = Display.getDefault();
    private final Deque<Expected> dialogs = new ArrayDeque<>();
    private final Set<Shell> answering = new HashSet<>();
    private final List<Throwable> failures = new CopyOnWriteArrayList<>();
    private final ILogListener log =
            (status, plugin) -> failures.add(new AssertionError("in the error log: " + status, status.getException()));
    private static int keyStrokes;

    private final Runnable dialogWatch = this::answerDialogs;

    @Override
    public void beforeEach(ExtensionContext context) {
        Platform.addLogListener(log);
        display.timerExec(POLL_MILLIS, dialogWatch);
        settle();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        try {
            page().closeAllEditors(false);
            Stream.of("org.eclipse.search.ui.views.SearchView", "org.inlay.ui.references", "org.inlay.ui.files")
                    .map(page()::findView)
                    .forEach(page()::hideView);
            awaitBuild();
        } finally {
            OpenProjects.current().ifPresent(ProjectRegistry::unlink);
            display.timerExec(-1, dialogWatch);
            Platform.removeLogListener(log);
        }
        settle();
        rethrow();
        assertThat(dialogs).as("dialogs that never opened").isEmpty();
    }

    /** The page of the first workbench window. */
    public IWorkbenchPage page() {
        return PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
    }

    /** The shell of the first workbench window. */
    public Shell shell() {
        return page().getWorkbenchWindow().getShell();
    }

    /** Opens a project, with no editor. */
    public void open(TestProject folder) {
        ProjectRegistry.link(folder.root());
        settle(); // the first build is requested from the event loop
        awaitBuild();
    }

    /** Opens a resource, such as {@code tile/grass}, whose editor must be a {@link CanvasEditor}. */
    public CanvasDriver edit(String ref) {
        Editors.open(OpenProjects.current().orElseThrow(), Ref.parse(ref).orElseThrow());
        return activeEditor();
    }

    /** Opens a file of the project in the text editor. */
    public ITextEditor editAsText(String path) {
        IEditorPart editor = Editors.openAsText(OpenProjects.current().orElseThrow(), Location.startOf(path))
                .orElseThrow();
        settle();
        return (ITextEditor) editor;
    }

    /** The text that an editor holds. */
    public static IDocument textOf(ITextEditor editor) {
        return editor.getDocumentProvider().getDocument(editor.getEditorInput());
    }

    /** Shows the view with this id. */
    public IViewPart view(String id) {
        try {
            IViewPart view = page().showView(id);
            settle();
            return view;
        } catch (PartInitException e) {
            throw new AssertionError(e);
        }
    }

    /** Selects a resource in the Resources view, and returns that view's table. */
    public Table select(String ref) {
        Table table = ((TableViewer) view("org.inlay.ui.resources").getSite().getSelectionProvider()).getTable();
        Widgets.all(table.getParent(), Text.class).get(0).setText(ref);
        settle();
        table.setSelection(1);
        table.notifyListeners(SWT.Selection, new Event());
        return table;
    }

    /** Waits until the active editor is a {@link CanvasEditor}, and returns a driver for its canvas. */
    public CanvasDriver activeEditor() {
        await("an editor", () -> page().getActiveEditor() instanceof CanvasEditor<?>);
        page().activate(page().getActiveEditor());
        settle();
        return new CanvasDriver(this, ((CanvasEditor<?>) page().getActiveEditor()).viewer());
    }

    /**
     * Presses a key, given as SWT's modifiers and key code, on a control, where the workbench's bindings see it too.
     */
    public void press(Control control, int key) {
        control.getShell().forceActive();
        control.setFocus();
        await("the focus", () -> display.getActiveShell() == control.getShell());
        // The contexts of the bindings follow the focus, whose events may still be queued.
        control.setFocus();
        settle();
        for (int type : new int[] {SWT.KeyDown, SWT.KeyUp}) {
            Event event = new Event();
            event.time = ++keyStrokes; // the workbench merges Delete presses with equal times
            event.stateMask = key & SWT.MODIFIER_MASK;
            event.keyCode = key & ~SWT.MODIFIER_MASK;
            event.character = (event.keyCode & SWT.KEYCODE_BIT) == 0 ? (char) event.keyCode : 0;
            if (!control.isDisposed()) {
                control.notifyListeners(type, event);
            }
        }
        settle();
    }

    /** Answers the next dialog, which must have this title. */
    public void whenDialog(String title, Consumer<Shell> answer) {
        dialogs.add(new Expected(title, answer));
    }

    /** Presses a button of the next dialog, which must have this title and contain this text. */
    public void whenAsked(String title, String saying, String button) {
        whenDialog(title, dialog -> {
            assertThat(Widgets.textOf(dialog)).contains(saying);
            Widgets.click(dialog, button);
        });
    }

    /** Chooses from the menu bar, by the items' texts. */
    public void menu(String... path) {
        Widgets.choose(shell().getMenuBar(), path);
        settle();
    }

    /** Waits until the workspace has nothing left to refresh or build. */
    public void awaitBuild() {
        await(
                "the build",
                () -> Stream.of(
                                ResourcesPlugin.FAMILY_MANUAL_REFRESH,
                                ResourcesPlugin.FAMILY_MANUAL_BUILD,
                                ResourcesPlugin.FAMILY_AUTO_BUILD)
                        .peek(Job.getJobManager()::wakeUp)
                        .allMatch(family -> Job.getJobManager().find(family).length == 0));
        settle();
    }

    /** The markers of all problems that Inlay reports. */
    public List<IMarker> markers() {
        try {
            return List.of(ResourcesPlugin.getWorkspace()
                    .getRoot()
                    .findMarkers(Builds.MARKER, false, IResource.DEPTH_INFINITE));
        } catch (CoreException e) {
            throw new AssertionError(e);
        }
    }

    /** Runs the event loop until a condition holds. After two minutes the test fails, and names what it waited for. */
    public void await(String what, BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            rethrow();
            assertThat(System.nanoTime() - start)
                    .withFailMessage("gave up waiting for " + what)
                    .isLessThan(TIMEOUT_NANOS);
            if (!display.readAndDispatch()) {
                display.sleep();
            }
            // Drain the queue: posted tasks run only when it is empty, which a slow condition could prevent.
            int budget = 20;
            while (budget > 0 && display.readAndDispatch()) {
                budget--;
            }
        }
    }

    /** Runs the event loop until nothing is queued, and no job is about to post a snapshot or a result to it. */
    public void settle() {
        boolean wasBusy = true;
        while (wasBusy) {
            wasBusy = hasReadingJobs();
            await("the jobs", () -> !hasReadingJobs());
            runQueuedEvents();
            wasBusy |= hasReadingJobs();
        }
    }

    /**
     * Runs what is queued, and what that queues in turn. The number of rounds is limited, since a playing animation
     * never leaves the queue of a slow machine empty.
     */
    private void runQueuedEvents() {
        int rounds = 0;
        do {
            AtomicBoolean isThrough = new AtomicBoolean();
            display.asyncExec(() -> isThrough.set(true));
            await("the event loop", isThrough::get);
        } while (display.readAndDispatch() && ++rounds < SETTLING_ROUNDS);
    }

    private static boolean hasReadingJobs() {
        return Stream.of(Job.getJobManager().find(null))
                .anyMatch(job ->
                        job.belongsTo(LatestResultJob.FAMILY) || job.belongsTo(WorkspaceProject.SNAPSHOT_FAMILY));
    }

    private void answerDialogs() {
        display.timerExec(POLL_MILLIS, dialogWatch);
        for (Shell shell : display.getShells()) {
            boolean isQuestion = !shell.isDisposed()
                    && shell.isVisible()
                    && shell.getData() instanceof org.eclipse.jface.dialogs.Dialog dialog
                    && !(dialog instanceof ProgressMonitorDialog)
                    && !dialog.getClass().getSimpleName().equals("BlockedJobsDialog");
            if (isQuestion && answering.add(shell)) {
                try {
                    Expected expected = dialogs.poll();
                    assertThat(shell.getText())
                            .as("a dialog that says %s", Widgets.textOf(shell))
                            .isEqualTo(expected == null ? "no dialog" : expected.title());
                    Objects.requireNonNull(expected).answer().accept(shell);
                    assertThat(shell.isDisposed())
                            .withFailMessage(() -> "the dialog stays open, and says " + Widgets.textOf(shell))
                            .isTrue();
                } catch (AssertionError | RuntimeException e) {
                    failures.add(e);
                    if (!shell.isDisposed()) {
                        shell.close();
                    }
                }
            }
        }
    }

    private void rethrow() {
        if (!failures.isEmpty()) {
            Throwable first = failures.get(0);
            failures.clear();
            throw new AssertionError(first.getMessage(), first);
        }
    }
}
