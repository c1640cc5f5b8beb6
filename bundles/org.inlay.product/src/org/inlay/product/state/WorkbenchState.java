package org.inlay.product.state;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.WorkbenchException;
import org.eclipse.ui.XMLMemento;
import org.inlay.ui.OpenProject;

/**
 * Keeps the state of the window in a file while a project is open. The file is written every few seconds if the state
 * has changed, so that a killed process loses little. It is replaced by a rename, so of two processes the later one
 * wins.
 */
public final class WorkbenchState {
    private static final int PERIOD_MILLIS = 2000;
    private static final int FORMAT = 1;

    private final IWorkbenchWindow window;
    private final OpenProject open;
    private final Path file;
    private final WindowLayout layout;
    private final EditorTabs tabs;
    private final Runnable tick = this::saveAndRepeat;
    private String written = "";

    public WorkbenchState(IWorkbenchWindow window, OpenProject open, Path file) {
        this.window = window;
        this.open = open;
        this.file = file;
        layout = new WindowLayout(window);
        tabs = new EditorTabs(window, open);
    }

    /** Gives a window that is not visible yet its remembered place, so that it does not jump when the project opens. */
    public static void restoreBounds(IWorkbenchWindow window, Path file) {
        read(file).map(state -> state.getChild("window")).ifPresent(new WindowLayout(window)::restoreBounds);
    }

    /** Restores what the file holds, and returns whether that opened an editor. */
    public boolean restore() {
        Optional<IMemento> state = read(file);
        try {
            state.map(root -> root.getChild("window")).ifPresent(layout::restore);
            return state.map(root -> root.getChild("editors"))
                    .map(tabs::restore)
                    .orElse(false);
        } catch (RuntimeException e) {
            // A plug-in's factory or editor may fail on its own state. That must not keep the project from opening.
            ILog.of(WorkbenchState.class).warn("The window cannot be restored from " + file, e);
            return false;
        }
    }

    /** Starts to save the state periodically. */
    public void start() {
        window.getWorkbench().getDisplay().timerExec(PERIOD_MILLIS, tick);
    }

    /** Saves the state, and stops saving it. Call this before the editors close. */
    public void stop() {
        window.getWorkbench().getDisplay().timerExec(-1, tick);
        saveNow();
    }

    /** Saves the state without waiting for the period to end. */
    public void saveNow() {
        if (isShown()) {
            SafeRunner.run(this::save);
        }
    }

    private boolean isShown() {
        return open.isOpen()
                && window.getActivePage() != null
                && window.getShell() != null
                && !window.getShell().isDisposed();
    }

    private void saveAndRepeat() {
        if (isShown()) {
            start(); // also while the workbench closes, since the user may cancel that
            if (!window.getWorkbench().isClosing()) {
                tabs.followFiles(Map.of());
                saveNow();
            }
        }
    }

    private void save() {
        XMLMemento state = XMLMemento.createWriteRoot("workbench");
        state.putInteger("format", FORMAT);
        layout.save(state.createChild("window"));
        tabs.save(state.createChild("editors"));
        String text = state.toString();
        if (!text.equals(written)) {
            written = text;
            try {
                Path partial = Files.createDirectories(file.getParent())
                        .resolve(ProcessHandle.current().pid() + ".partial");
                Files.move(Files.writeString(partial, text), file, StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException e) {
                ILog.of(WorkbenchState.class).warn("The state of the window cannot be written to " + file, e);
            }
        }
    }

    /** A file that is missing, damaged or in another format counts as no state. */
    private static Optional<IMemento> read(Path file) {
        try {
            // A memento would keep the line breaks between its elements as text, and gain more with each save.
            Reader text = new StringReader(Files.readString(file).replaceAll(">\\s+<", "><"));
            return Optional.<IMemento>of(XMLMemento.createReadRoot(text))
                    .filter(state -> Integer.toString(FORMAT).equals(state.getString("format")));
        } catch (IOException | WorkbenchException e) {
            return Optional.empty();
        }
    }
}
