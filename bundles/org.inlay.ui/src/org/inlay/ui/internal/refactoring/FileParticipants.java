package org.inlay.ui.internal.refactoring;

import java.util.Optional;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.participants.CheckConditionsContext;
import org.eclipse.ltk.core.refactoring.participants.DeleteParticipant;
import org.eclipse.ltk.core.refactoring.participants.ISharableParticipant;
import org.eclipse.ltk.core.refactoring.participants.MoveArguments;
import org.eclipse.ltk.core.refactoring.participants.MoveParticipant;
import org.eclipse.ltk.core.refactoring.participants.RefactoringArguments;
import org.eclipse.ltk.core.refactoring.participants.RenameParticipant;

/** Participants in the refactorings that a file navigator starts. They delegate to {@link FileMoveCompletion}. */
public final class FileParticipants {
    private static final String NAME = "Inlay resources";

    private FileParticipants() {}

    /** Renames the resource of a file, or moves those of a folder. */
    public static final class Rename extends RenameParticipant {
        private final FileMoveCompletion completion = new FileMoveCompletion();

        @Override
        protected boolean initialize(Object element) {
            IResource resource = (IResource) element;
            completion.add(
                    resource,
                    Optional.of(resource.getFullPath()
                            .removeLastSegments(1)
                            .append(getArguments().getNewName())));
            return true;
        }

        @Override
        public String getName() {
            return NAME;
        }

        @Override
        public RefactoringStatus checkConditions(IProgressMonitor monitor, CheckConditionsContext context) {
            return completion.check();
        }

        @Override
        public Change createPreChange(IProgressMonitor monitor) {
            return completion.change();
        }

        @Override
        public Change createChange(IProgressMonitor monitor) {
            return null;
        }
    }

    /** Moves the files that belong to the moved ones too. */
    public static final class Move extends MoveParticipant implements ISharableParticipant {
        private final FileMoveCompletion completion = new FileMoveCompletion();

        @Override
        protected boolean initialize(Object element) {
            addElement(element, getArguments());
            return true;
        }

        @Override
        public void addElement(Object element, RefactoringArguments arguments) {
            if (element instanceof IResource resource
                    && ((MoveArguments) arguments).getDestination() instanceof IContainer folder) {
                completion.add(resource, Optional.of(folder.getFullPath().append(resource.getName())));
            }
        }

        @Override
        public String getName() {
            return NAME;
        }

        @Override
        public RefactoringStatus checkConditions(IProgressMonitor monitor, CheckConditionsContext context) {
            return completion.check();
        }

        @Override
        public Change createPreChange(IProgressMonitor monitor) {
            return completion.change();
        }

        @Override
        public Change createChange(IProgressMonitor monitor) {
            return null;
        }
    }

    /** Refuses while the resources of the files are in use, and otherwise retires their ids. */
    public static final class Delete extends DeleteParticipant implements ISharableParticipant {
        private final FileMoveCompletion completion = new FileMoveCompletion();

        @Override
        protected boolean initialize(Object element) {
            addElement(element, getArguments());
            return true;
        }

        @Override
        public void addElement(Object element, RefactoringArguments arguments) {
            completion.add((IResource) element, Optional.empty());
        }

        @Override
        public String getName() {
            return NAME;
        }

        @Override
        public RefactoringStatus checkConditions(IProgressMonitor monitor, CheckConditionsContext context) {
            return completion.check();
        }

        @Override
        public Change createPreChange(IProgressMonitor monitor) {
            return completion.change();
        }

        @Override
        public Change createChange(IProgressMonitor monitor) {
            return null;
        }
    }
}
