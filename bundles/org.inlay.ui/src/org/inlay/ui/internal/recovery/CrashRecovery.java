package org.inlay.ui.internal.recovery;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchListener;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.inlay.core.Document;
import org.inlay.core.Names;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.editor.DocumentEditor;
import org.inlay.ui.internal.ProjectEditors;

/**
 * Backs up the unsaved work in a project's editors once a second, and restores it after a crash.
 *
 * <p>A backup is deleted only when the user has saved or dropped the work. If the workbench ends on an error or is
 * forced to close, the editors close too, but the backups stay.
 */
public final class CrashRecovery {
    private static final int PERIOD_MILLIS = 1000;
    private static final String RESCUED = Folder.STATE + "/rescued/";

    private record Backup(Path file, long revision) {}

    private final OpenProject open;
    private final UnsavedWorkStore store;
    private final Map<UnsavedWork.Holder, Backup> backups = new HashMap<>();
    private final Runnable tick = this::writeBackups;
    private final IWorkbench workbench = PlatformUI.getWorkbench();
    private final Display display = workbench.getDisplay();
    private final IWorkbenchListener shutdownListener = new IWorkbenchListener() {
        /**
         * Stays set: if the user cancels the question to save, the workbench asks again as in an orderly exit, but
         * still closes.
         */
        private boolean wasForced;

        private boolean isOrderly;

        @Override
        public boolean preShutdown(IWorkbench closing, boolean forced) {
            wasForced |= forced;
            isOrderly = !wasForced; // only then is the user asked about each unsaved editor
            if (forced) {
                SafeRunner.run(CrashRecovery.this::writeBackups);
                display.timerExec(-1, tick);
            }
            return true;
        }

        @Override
        public void postShutdown(IWorkbench closed) {
            if (isOrderly) {
                close();
            }
        }
    };

    private boolean hasWarned;

    public CrashRecovery(OpenProject open) {
        this.open = open;
        this.store = new UnsavedWorkStore(open.project().folder());
        workbench.addWorkbenchListener(shutdownListener);
        display.timerExec(PERIOD_MILLIS, tick);
    }

    /** Stops making backups and deletes them. Call only when the user has saved or dropped everything. */
    public void close() {
        workbench.removeWorkbenchListener(shutdownListener);
        display.timerExec(-1, tick);
        deleteBackupsExcept(List.of());
        try {
            store.close();
        } catch (IOException e) {
            warn(e);
        }
    }

    /** Reopens the work that a crash has left in editors. Work that cannot be reopened is written to a file instead. */
    public void restore() {
        List<String> restored = new ArrayList<>();
        List<String> remarks = new ArrayList<>();
        try {
            for (Path copy : store.orphans()) {
                restore(copy, restored, remarks);
            }
        } catch (IOException e) {
            remarks.add(RefusalDialogs.asSentence(
                    Refusal.cannotRead(Folder.STATE, e).getMessage()));
        }
        if (!restored.isEmpty()) {
            remarks.add(
                    0,
                    "Inlay ended before " + Wording.shortList(restored, 8)
                            + " could be saved. The changes are back in the editor: save to keep them, or close it to drop them.");
        }
        if (!remarks.isEmpty()) {
            MessageDialog.openInformation(RefusalDialogs.shell(), "Unsaved Changes", String.join("\n\n", remarks));
        }
    }

    private void restore(Path copy, List<String> restored, List<String> remarks) {
        Folder folder = open.project().folder();
        try {
            UnsavedWork work = store.read(copy);
            if (!work.changes().stream().allMatch(change -> change.inverse().appliesTo(folder))) {
                if (reopen(work)) {
                    restored.add(work.changes().get(0).path());
                    writeBackups();
                } else {
                    remarks.add(rescue(work));
                }
            }
            Files.delete(copy);
        } catch (IOException e) {
            remarks.add(RefusalDialogs.asSentence(Refusal.cannotRead(copy, e).getMessage()));
        } catch (Refusal refusal) {
            remarks.add(RefusalDialogs.asSentence(refusal.getMessage()) + " The changes stay in " + copy + ".");
        }
    }

    /**
     * Reopens work in an editor, and returns false if it cannot. A text editor gets the work only if the file is
     * unchanged, since it would silently overwrite changes on disk.
     */
    private boolean reopen(UnsavedWork work) {
        FileChange first = work.changes().get(0);
        Set<String> files = ProjectEditors.filesOfDocument(open, first.path()).collect(Collectors.toSet());
        if (!open.project().folder().exists(first.path()) && first.before().isPresent()
                || ProjectEditors.unsaved(open, files::contains).stream()
                        .anyMatch(editor -> editor instanceof DocumentEditor != work.asText())) {
            return false;
        }
        if (!work.asText()) {
            Optional<Document> document = open.project().loaded().restore(work.changes());
            document.ifPresent(found -> open.fireChanged(Set.of(found.ref())));
            return document.flatMap(found -> Editors.open(open, found.ref()))
                    .filter(IEditorPart::isDirty)
                    .isPresent();
        }
        Optional<ITextFileBuffer> buffer = first.before().isPresent()
                        && first.appliesTo(open.project().folder())
                ? Editors.openAsText(open, Location.startOf(first.path())).flatMap(UnsavedWork::bufferOf)
                : Optional.empty();
        buffer.ifPresent(
                found -> found.getDocument().set(new String(first.after().orElseThrow(), StandardCharsets.UTF_8)));
        return buffer.isPresent();
    }

    private String rescue(UnsavedWork work) {
        Folder folder = open.project().folder();
        ChangeSet rescued = new ChangeSet(
                "Rescue",
                work.changes().stream()
                        .flatMap(change -> change.after().stream()
                                .map(text -> FileChange.write(
                                        folder,
                                        Names.unique(
                                                RESCUED + change.path().replaceAll(".*[/\\\\]", ""), folder::exists),
                                        text)))
                        .toList());
        rescued.apply(folder);
        return "Inlay ended before " + work.changes().get(0).path()
                + " could be saved, and that file has changed or gone since. Your version is in "
                + String.join(" and ", rescued.paths()) + ".";
    }

    private void writeBackups() {
        display.timerExec(PERIOD_MILLIS, tick);
        if (!hasWindow()) {
            return;
        }
        List<UnsavedWork.Holder> unsaved = ProjectEditors.unsaved(open, path -> true).stream()
                .flatMap(UnsavedWork::holdersOf)
                .distinct()
                .toList();
        if (!workbench.isClosing()) {
            deleteBackupsExcept(unsaved);
        }
        unsaved.forEach(this::writeBackup);
    }

    /** False while a failed workbench shuts down, which disposes of the editors but may still run timers. */
    private boolean hasWindow() {
        return PlatformUI.isWorkbenchRunning()
                && Stream.of(workbench.getWorkbenchWindows())
                        .map(IWorkbenchWindow::getShell)
                        .anyMatch(shell -> shell != null && !shell.isDisposed());
    }

    private void writeBackup(UnsavedWork.Holder holder) {
        Backup last = backups.get(holder);
        long revision = holder.revision();
        if (last == null || last.revision() != revision) {
            Backup next = new Backup(last == null ? store.newBackupPath() : last.file(), revision);
            try {
                Optional<UnsavedWork> work =
                        holder.work(open).filter(found -> !found.changes().isEmpty());
                if (work.isPresent()) {
                    store.write(next.file(), work.get());
                } else {
                    Files.deleteIfExists(next.file());
                }
                backups.put(holder, next);
            } catch (IOException | Refusal e) {
                warn(e);
            }
        }
    }

    private void deleteBackupsExcept(List<UnsavedWork.Holder> unsaved) {
        for (UnsavedWork.Holder holder : List.copyOf(backups.keySet())) {
            if (!unsaved.contains(holder)) {
                try {
                    Files.deleteIfExists(backups.remove(holder).file());
                } catch (IOException e) {
                    warn(e);
                }
            }
        }
    }

    /** Only logs the first failure: saving will fail for the same reason, and then tell the user. */
    private void warn(Exception cause) {
        if (!hasWarned) {
            hasWarned = true;
            ILog.of(CrashRecovery.class)
                    .warn(
                            "No copy of unsaved work can be kept in "
                                    + open.project().folder().root(),
                            cause);
        }
    }
}
