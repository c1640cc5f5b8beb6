package org.inlay.ui.internal;

import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.eclipse.core.commands.operations.IUndoContext;
import org.eclipse.core.commands.operations.IUndoableOperation;
import org.eclipse.core.commands.operations.OperationHistoryFactory;
import org.eclipse.core.commands.operations.UndoContext;
import org.eclipse.core.resources.IFile;
import org.eclipse.ltk.core.refactoring.RefactoringCore;
import org.inlay.core.files.ChangeSet;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.internal.session.FileOperationHistory;

/** Ties the operations in the workbench's undo history to the files that they changed. */
public final class OperationUndo {
    private OperationUndo() {}

    /** Reads the files that the refactoring toolkit has just changed, and lets their editors undo the change. */
    public static void recordPerformed(OpenProject open, ChangeSet changes) {
        open.refresh(changes.paths());
        record(open, changes);
    }

    /** Ties the latest operation to the files that it changed. May be called on any thread. */
    public static void record(OpenProject open, ChangeSet changes) {
        IUndoableOperation done =
                OperationHistoryFactory.getOperationHistory().getUndoOperation(Operations.undoContext());
        if (done != null) {
            done.addContext(
                    new FileContext(changes.paths().stream().map(open::file).collect(Collectors.toSet())));
            FileOperationHistory.record(done, changes);
        }
    }

    /** The undo context of the operations that changed a file. */
    public static IUndoContext contextOf(IFile file) {
        return new FileContext(Set.of(file));
    }

    /** The undo context of the operations that changed any file that passes a test. */
    public static IUndoContext contextOf(Predicate<IFile> files) {
        return new UndoContext() {
            @Override
            public boolean matches(IUndoContext other) {
                return other instanceof FileContext context
                        && context.files.stream().anyMatch(files);
            }
        };
    }

    /** Lengthens the history that holds the latest operation, which the refactoring toolkit keeps very short. */
    public static void keepAtLeast(int steps) {
        IOperationHistory history = OperationHistoryFactory.getOperationHistory();
        Stream.ofNullable(history.getUndoOperation(Operations.undoContext()))
                .flatMap(done -> Stream.of(done.getContexts()))
                .filter(context -> history.getLimit(context) < steps)
                .forEach(context -> history.setLimit(context, steps));
    }

    public static void clear() {
        RefactoringCore.getUndoManager().flush();
    }

    /**
     * An operation has one context for all its files, since adding contexts takes time by the square of their number.
     */
    private static final class FileContext extends UndoContext {
        private final Set<IFile> files;

        FileContext(Set<IFile> files) {
            this.files = files;
        }

        @Override
        public boolean matches(IUndoContext other) {
            return other instanceof FileContext context
                    && (files.size() < context.files.size()
                            ? files.stream().anyMatch(context.files::contains)
                            : context.files.stream().anyMatch(files::contains));
        }
    }
}
