package org.inlay.distribution.testkit;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.application.IWorkbenchConfigurer;
import org.inlay.core.Ref;
import org.inlay.core.files.Folder;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.editor.DocumentEditor;
import org.inlay.ui.editor.DocumentSession;
import org.inlay.ui.internal.ProjectRegistry;
import org.inlay.ui.testkit.Widgets;

/** The ways in which a test shuts down a workbench that has an unsaved edit. See {@link ProbeRunner}. */
enum ShutdownScenario {
    /** The user quits, and declines to save. */
    QUIT,
    /** An error escapes from the event loop. */
    ERROR,
    /** The display is disposed under the workbench. */
    DISPLAY,
    /** The workbench is forced to close, as Eclipse does when memory runs out. */
    EMERGENCY;

    private static final int POLL_MILLIS = 100;
    /** Longer than the period at which backups are made and deleted. */
    private static final long SLOW_MILLIS = 1500;

    /** Changes the label of the project's blank material, waits for the backup, and then ends the workbench. */
    void run(Path project) {
        OpenProject open = ProjectRegistry.link(project);
        DocumentSession session = ((DocumentEditor<?>)
                        Editors.open(open, new Ref("material", "blank")).orElseThrow())
                .session();
        EObject material = session.document().root();
        session.edit("Label", () -> material.eSet(material.eClass().getEStructuralFeature("label"), "Unsaved"));
        Folder copies = new Folder(project.resolve(Folder.STATE).resolve("unsaved"));
        when(() -> copies.list().keySet().stream().anyMatch(name -> name.endsWith(".edits")), this::end);
    }

    private void end() {
        IWorkbench workbench = PlatformUI.getWorkbench();
        Display display = workbench.getDisplay();
        display.addListener(SWT.Dispose, event -> runTimers(display));
        System.out.println("ending by " + this);
        switch (this) {
            case QUIT -> {
                when(
                        () -> saveDialog(display).isPresent(),
                        () -> Widgets.click(saveDialog(display).orElseThrow(), "Don't Save"));
                workbench.close();
            }
            case ERROR -> throw new ThreadDeath(); // the one error that the event loop does not catch
            case DISPLAY -> display.dispose();
            default -> { // The workbench asks to save here too, but closes whatever the answer.
                cancelEverySave(display);
                closeInEmergency(workbench);
            }
        }
    }

    /** Imitates a slow machine, which runs the timers that fall due after the editors have closed. */
    private static void runTimers(Display display) {
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(SLOW_MILLIS);
        while (end - System.nanoTime() > 0) {
            if (!display.readAndDispatch()) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
            }
        }
    }

    private static void cancelEverySave(Display display) {
        when(() -> saveDialog(display).isPresent(), () -> {
            cancelEverySave(display);
            Widgets.click(saveDialog(display).orElseThrow(), "Cancel");
        });
    }

    private static Optional<Shell> saveDialog(Display display) {
        return Stream.of(display.getShells())
                .filter(shell -> shell.isVisible() && shell.getText().startsWith("Save"))
                .findFirst();
    }

    /** Only an application's advisor is given the configurer, hence the reflection. */
    private static void closeInEmergency(IWorkbench workbench) {
        try {
            java.lang.reflect.Method getter = workbench.getClass().getDeclaredMethod("getWorkbenchConfigurer");
            getter.setAccessible(true);
            ((IWorkbenchConfigurer) getter.invoke(workbench)).emergencyClose();
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    private static void when(BooleanSupplier condition, Runnable action) {
        Display.getCurrent().timerExec(POLL_MILLIS, () -> {
            if (condition.getAsBoolean()) {
                action.run();
            } else {
                when(condition, action);
            }
        });
    }
}
