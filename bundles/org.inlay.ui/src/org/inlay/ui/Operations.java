package org.inlay.ui;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.eclipse.core.commands.operations.IUndoContext;
import org.eclipse.core.commands.operations.IUndoableOperation;
import org.eclipse.core.commands.operations.OperationHistoryFactory;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.PerformChangeOperation;
import org.eclipse.ltk.core.refactoring.RefactoringCore;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ui.IEditorPart;
import org.inlay.core.Document;
import org.inlay.core.Edits;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.ui.internal.ProjectChange;

/** Runs the operations that change files, each as one step that can be undone. */
public final class Operations {
    private Operations() {}

    /**
     * Computes a change set from the saved files and applies it. If it touches a document with unsaved changes, the user
     * is first asked to save that, and it is computed again.
     *
     * @return the applied changes; nothing if the user declined
     * @throws Refusal if the operation is refused
     */
    public static Optional<ChangeSet> run(OpenProject open, Function<Project, ChangeSet> operation) {
        open.refreshAll(); // the watcher may not have reported the latest write yet
        ChangeSet changes = operation.apply(open.project());
        Set<String> documents = changes.paths().stream()
                .flatMap(path -> Editors.filesOfDocument(open, path))
                .collect(Collectors.toSet());
        List<IEditorPart> unsaved = Editors.unsaved(open, documents::contains);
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

    /** Asks to save all the project's editors, as an operation must that depends on what refers to what. */
    public static boolean saveAll(OpenProject open) {
        List<IEditorPart> unsaved = Editors.unsaved(open, path -> true);
        return unsaved.isEmpty() || save(open, unsaved);
    }

    /** Asks to save one document, as an operation must whose very outcome depends on what the user has changed in it. */
    public static boolean save(OpenProject open, Document document) {
        Set<String> files = Editors.filesOfDocument(open, document.path()).collect(Collectors.toSet());
        List<IEditorPart> unsaved = Editors.unsaved(open, files::contains);
        return unsaved.isEmpty() || save(open, unsaved);
    }

    /** Deletes resources once the user has confirmed it, or says why they must stay. */
    public static void delete(OpenProject open, List<Ref> refs) {
        if (saveAll(open)) {
            Refusals.attempt("Cannot Delete", () -> {
                Edits.delete(open.project(), refs);
                String question = "Delete " + Wording.some(refs, 5)
                        + "?\n\nNo other id changes. A deleted id is never given out again, and the game draws nothing for it. Images stay on disk.";
                if (Refusals.confirm("Delete", question, "Delete")) {
                    run(open, project -> Edits.delete(project, refs));
                }
            });
        }
    }

    /** The undo context of all operations. */
    public static IUndoContext undoContext() {
        return Adapters.adapt(ResourcesPlugin.getWorkspace(), IUndoContext.class);
    }

    /** The undo context of the operations that changed a file. */
    public static IUndoContext undoContext(IFile file) {
        return new FileContext(file);
    }

    static void forgetUndo() {
        RefactoringCore.getUndoManager().flush();
    }

    private static void perform(OpenProject open, ChangeSet changes) {
        Change change = new ProjectChange(open, changes);
        Work.compute(changes.label(), monitor -> {
            PerformChangeOperation operation = new PerformChangeOperation(change);
            operation.setUndoManager(RefactoringCore.getUndoManager(), changes.label());
            operation.setSchedulingRule(open.container().getProject());
            operation.run(monitor);
            if (!operation.changeExecuted()) {
                throw Refusal.of(operation.getValidationStatus().getMessageMatchingSeverity(RefactoringStatus.FATAL));
            }
            return change;
        });
        open.refresh(changes.paths());
        IUndoableOperation done = OperationHistoryFactory.getOperationHistory().getUndoOperation(undoContext());
        if (done != null) {
            changes.paths().forEach(path -> done.addContext(undoContext(open.file(path))));
        }
    }

    private static boolean save(OpenProject open, List<IEditorPart> editors) {
        String question = "This works on saved files. Save "
                + Wording.some(editors.stream().map(IEditorPart::getTitle).toList(), 5) + " first?";
        if (!Refusals.confirm("Save First", question, "Save")) {
            return false;
        }
        editors.forEach(editor -> editor.getSite().getPage().saveEditor(editor, false));
        open.refreshAll(); // a text editor's save would reach the model only through the watcher
        return editors.stream().noneMatch(IEditorPart::isDirty);
    }

    private record FileContext(IFile file) implements IUndoContext {
        @Override
        public String getLabel() {
            return file.getName();
        }

        @Override
        public boolean matches(IUndoContext other) {
            return equals(other);
        }
    }
}
