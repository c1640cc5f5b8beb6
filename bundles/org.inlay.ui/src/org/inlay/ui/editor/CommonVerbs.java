package org.inlay.ui.editor;

import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.eclipse.core.commands.operations.IUndoContext;
import org.eclipse.core.commands.operations.IUndoableOperation;
import org.eclipse.core.commands.operations.OperationHistoryFactory;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.commands.CommandStack;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchPartSite;
import org.eclipse.ui.actions.ActionFactory;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.Editors;
import org.inlay.ui.Operations;
import org.inlay.ui.references.ResourceCommands;
import org.inlay.ui.widgets.Verb;
import org.inlay.ui.widgets.Verbs;

/** The actions that every editor has: undo, redo and opening the text. */
final class CommonVerbs {
    private final DocumentSession session;
    private final Verb undo;
    private final Verb redo;

    private final Verb asText;

    CommonVerbs(DocumentSession session, Supplier<Optional<EObject>> selected, Verbs verbs, Runnable commitFields) {
        this.session = session;
        undo = verbs.add("Undo", () -> {
                    commitFields.run();
                    undo();
                })
                .command(IWorkbenchCommandConstants.EDIT_UNDO);
        redo = verbs.add("Redo", this::redo).command(IWorkbenchCommandConstants.EDIT_REDO);

        asText = verbs.add(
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

    /** Names the steps that undo and redo would take. */
    void refresh() {
        CommandStack stack = session.stack();
        undo.setText(label(
                "Undo",
                stack.canUndo() ? stack.getUndoCommand() : null,
                history().getUndoOperation(operations())));
        redo.setText(label(
                "Redo",
                stack.canRedo() ? stack.getRedoCommand() : null,
                history().getRedoOperation(operations())));
    }

    private String label(String verb, Command edit, IUndoableOperation operation) {
        if (edit != null) {
            return verb + " " + edit.getLabel();
        }
        // In a menu, what follows an @ would be taken for a key.
        return operation == null || session.stack().isDirty()
                ? verb
                : verb + " "
                        + LegacyActionTools.escapeMnemonics(operation.getLabel())
                                .replace('@', ' ');
    }

    /** Lets undo and redo reach the document from a view's page. */
    void addTo(IActionBars bars) {
        bars.setGlobalActionHandler(ActionFactory.UNDO.getId(), undo);
        bars.setGlobalActionHandler(ActionFactory.REDO.getId(), redo);
    }

    /** Before the first edit come the operations that rewrote the document, such as generating sprites. */
    private void undo() {
        if (session.stack().canUndo()) {
            session.stack().undo();
        } else if (!session.stack().isDirty() && history().canUndo(operations())) {
            replay(() -> history().undo(operations(), null, null));
        }
    }

    private void redo() {
        if (session.stack().canRedo()) {
            session.stack().redo();
        } else if (!session.stack().isDirty() && history().canRedo(operations())) {
            replay(() -> history().redo(operations(), null, null));
        }
    }

    private IUndoContext operations() {
        return Operations.undoContext(
                session.openProject().file(session.document().path()));
    }

    private static IOperationHistory history() {
        return OperationHistoryFactory.getOperationHistory();
    }

    private interface Step {
        IStatus take() throws org.eclipse.core.commands.ExecutionException;
    }

    private static void replay(Step step) {
        try {
            if (step.take().matches(IStatus.ERROR)) {
                throw Refusal.of("the files have changed since, so that step cannot be taken");
            }
        } catch (org.eclipse.core.commands.ExecutionException e) {
            throw Refusal.of(e.getMessage());
        }
    }
}
