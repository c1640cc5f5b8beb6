package org.inlay.ui;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.eclipse.core.commands.operations.IUndoContext;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.ltk.core.refactoring.PerformChangeOperation;
import org.eclipse.ltk.core.refactoring.RefactoringCore;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPartSite;
import org.eclipse.ui.ide.ResourceUtil;
import org.eclipse.ui.operations.UndoRedoActionGroup;
import org.inlay.core.Document;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.internal.OperationUndo;
import org.inlay.ui.internal.ProjectChange;
import org.inlay.ui.internal.ProjectEditors;

/** Runs the operations that change files, each as one step that can be undone. */
public final class Operations {
    private Operations() {}

    /**
     * Computes a change set from the saved files and applies it. If it touches a document with unsaved changes, the
     * user is first asked to save, and the change set is computed again.
     *
     * @return the applied changes, or empty if the user declined
     * @throws Refusal if the operation is refused
     */
    public static Optional<ChangeSet> run(OpenProject open, Function<Project, ChangeSet> operation) {
        open.refreshAll(); // the watcher may not have reported the latest write yet
        ChangeSet changes = operation.apply(open.project());
        List<IEditorPart> unsaved = Editors.unsaved(open, changes);
        if (!unsaved.isEmpty()) {
            if (!save(open, unsaved)) {
                return Optional.empty();
            }
            changes = operation.apply(open.project());
        }
        if (!changes.isEmpty()) {
            perform(open, changes);
        }
        return Optional.of(changes);
    }

    /** Like {@link #run}, but a long operation gets its own model and thread, and can be cancelled. */
    public static Optional<ChangeSet> runInBackground(
            OpenProject open, String label, Function<Project, ChangeSet> operation) {
        return run(
                open,
                shared -> BackgroundWork.compute(
                        label, monitor -> unlessCancelled(operation.apply(open.copy()), monitor)));
    }

    /** Like {@link #runInBackground}, for an operation that reports its own progress. */
    public static Optional<ChangeSet> runWithProgress(
            OpenProject open, String label, BiFunction<Project, IProgressMonitor, ChangeSet> operation) {
        return run(
                open,
                shared -> BackgroundWork.computeWithProgress(
                        label, monitor -> unlessCancelled(operation.apply(open.copy(), monitor), monitor)));
    }

    /** Asks to save all the project's editors, for an operation that depends on references between documents. */
    public static boolean saveAll(OpenProject open) {
        return save(open, path -> true);
    }

    /** Asks to save one document, for an operation whose result depends on the user's changes to it. */
    public static boolean save(OpenProject open, Document document) {
        Set<String> files =
                ProjectEditors.filesOfDocument(open, document.path()).collect(Collectors.toSet());
        return save(open, files::contains);
    }

    static boolean save(OpenProject open, Predicate<String> paths) {
        List<IEditorPart> unsaved = ProjectEditors.unsaved(open, paths);
        return unsaved.isEmpty() || save(open, unsaved);
    }

    /** Asks to save the editors that a refactoring of the given resources affects. */
    public static boolean saveAffected(OpenProject open, List<Ref> refs) {
        open.refreshAll();
        List<IEditorPart> unsaved = ProjectEditors.affectedEditors(open, refs);
        return unsaved.isEmpty() || save(open, unsaved);
    }

    /** The undo context of all operations. */
    public static IUndoContext undoContext() {
        return Adapters.adapt(ResourcesPlugin.getWorkspace(), IUndoContext.class);
    }

    /** Makes Undo and Redo in a part work on all operations. The actions dispose of themselves when the part closes. */
    public static void addUndoTo(IWorkbenchPartSite site, IActionBars bars) {
        new UndoRedoActionGroup(site, undoContext(), true).fillActionBars(bars);
    }

    private static ChangeSet unlessCancelled(ChangeSet changes, IProgressMonitor monitor) {
        SubMonitor.convert(monitor).checkCanceled();
        return changes;
    }

    private static void perform(OpenProject open, ChangeSet changes) {
        BackgroundWork.compute(changes.label(), monitor -> {
            perform(open, changes, monitor);
            return changes;
        });
        OperationUndo.recordPerformed(open, changes);
    }

    /** Writes changes as a step of the undo history, on the calling thread. */
    static void perform(OpenProject open, ChangeSet changes, IProgressMonitor monitor) throws CoreException {
        PerformChangeOperation operation = new PerformChangeOperation(new ProjectChange(open, changes, List.of()));
        operation.setUndoManager(RefactoringCore.getUndoManager(), changes.label());
        operation.setSchedulingRule(open.container().getProject());
        operation.run(monitor);
        if (!operation.changeExecuted()) {
            throw Refusal.of(operation.getValidationStatus().getMessageMatchingSeverity(RefactoringStatus.FATAL));
        }
    }

    private static boolean save(OpenProject open, List<IEditorPart> editors) {
        if (!ProjectEditors.confirmSave(editors)) {
            return false;
        }
        editors.forEach(editor -> editor.getSite().getPage().saveEditor(editor, false));
        // A text editor's save would otherwise reach the snapshot only through the watcher.
        open.refresh(editors.stream()
                .map(editor -> open.pathOf(ResourceUtil.getFile(editor.getEditorInput())))
                .toList());
        return editors.stream().noneMatch(IEditorPart::isDirty);
    }
}
