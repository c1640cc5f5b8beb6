package org.inlay.ui;

import java.util.Objects;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.inlay.core.problems.Refusal;

/** Finds the window that the user works in, and shows and closes its parts. */
public final class WorkbenchParts {
    private WorkbenchParts() {}

    /** Returns the active window or, if none is active, the first. */
    public static IWorkbenchWindow window() {
        IWorkbench workbench = PlatformUI.getWorkbench();
        return Objects.requireNonNullElseGet(
                workbench.getActiveWorkbenchWindow(), () -> workbench.getWorkbenchWindows()[0]);
    }

    /** Returns the page of the {@link #window}. */
    public static IWorkbenchPage page() {
        return window().getActivePage();
    }

    /**
     * Opens a view, or brings it to the front.
     *
     * @throws Refusal if the view cannot be created
     */
    public static <T extends IViewPart> T showView(String id, Class<T> kind) {
        try {
            return kind.cast(page().showView(id));
        } catch (PartInitException e) {
            throw Refusal.of(e.getMessage());
        }
    }
}
