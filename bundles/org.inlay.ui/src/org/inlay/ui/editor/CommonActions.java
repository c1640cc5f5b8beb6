package org.inlay.ui.editor;

import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.commands.Command;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchPartSite;
import org.eclipse.ui.actions.ActionFactory;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.Editors;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.internal.references.ResourceCommands;
import org.inlay.ui.internal.session.FileOperationHistory;
import org.inlay.ui.internal.session.SharedSession;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.EditorActions;

/** The actions that every editor has: undo, redo and opening the text. */
final class CommonActions {
    private final SharedSession session;
    private final EditorActions actions;
    private final FileOperationHistory operationsToUndo;
    private final FileOperationHistory operationsToRedo;
    private final EditorAction undo;
    private final EditorAction redo;

    private final EditorAction asText;

    CommonActions(
            SharedSession session, Supplier<Optional<EObject>> selected, EditorActions actions, Runnable commitFields) {
        this.session = session;
        this.actions = actions;
        operationsToUndo = new FileOperationHistory(session, true);
        operationsToRedo = new FileOperationHistory(session, false);
        undo = actions.add("Undo", () -> {
                    commitFields.run();
                    undo();
                })
                .command(IWorkbenchCommandConstants.EDIT_UNDO);
        redo = actions.add("Redo", this::redo).command(IWorkbenchCommandConstants.EDIT_REDO);

        asText = actions.add(
                "Open as Text",
                () -> Editors.openAsText(
                        session.openProject(),
                        session.document()
                                .locate(selected.get().orElse(session.document().root()))));
    }

    void addTo(EditorFrame frame, Control body, IWorkbenchPartSite site) {
        ResourceCommands.addTo(frame.menu(), site);
        frame.menu().add(new Separator());
        frame.menu().add(asText);
        frame.attachMenu(body);
    }

    /** Updates the labels of Undo and Redo with the steps that they would take. */
    void refresh() {
        undo.setText(label("Undo", editToUndo(), operationsToUndo));
        redo.setText(label("Redo", editToRedo(), operationsToRedo));
    }

    private String label(String verb, Optional<Command> edit, FileOperationHistory operations) {
        if (isNext(edit, operations)) {
            return verb + " " + edit.orElseThrow().getLabel();
        }
        // A menu would take the text after an @ for an accelerator.
        return operations
                .next()
                .map(operation -> verb + " "
                        + LegacyActionTools.escapeMnemonics(operation.getLabel())
                                .replace('@', ' '))
                .orElse(verb);
    }

    /** Makes a view's page undo and redo in this document. */
    void addTo(IActionBars bars) {
        bars.setGlobalActionHandler(ActionFactory.UNDO.getId(), undo);
        bars.setGlobalActionHandler(ActionFactory.REDO.getId(), redo);
    }

    private void undo() {
        if (isNext(editToUndo(), operationsToUndo)) {
            session.stack().undo();
        } else {
            undoOrRedoOperation(operationsToUndo);
        }
    }

    private void redo() {
        if (isNext(editToRedo(), operationsToRedo)) {
            session.stack().redo();
        } else {
            undoOrRedoOperation(operationsToRedo);
        }
    }

    /** Undoes or redoes an operation. A refusal goes to the hint line, since a held key must not open dialogs. */
    private void undoOrRedoOperation(FileOperationHistory operations) {
        try {
            operations.undoOrRedo();
        } catch (Refusal refusal) {
            actions.explain(RefusalDialogs.asSentence(refusal.getMessage()));
        }
    }

    /**
     * Whether the edit is the next step. Edits and file operations are undone in reverse order of time; an operation
     * that can no longer be undone is skipped.
     */
    private boolean isNext(Optional<Command> edit, FileOperationHistory operations) {
        return edit.isPresent() && !operations.comesBefore(session.history().timeOf(edit.get()));
    }

    private Optional<Command> editToUndo() {
        return Optional.ofNullable(session.stack().getUndoCommand()).filter(Command::canUndo);
    }

    private Optional<Command> editToRedo() {
        return Optional.ofNullable(session.stack().getRedoCommand());
    }
}
