package org.inlay.ui.internal.refactoring;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.CompositeChange;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.PlatformUI;
import org.inlay.core.Entry;
import org.inlay.core.Index;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usages;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.problems.Refusal;
import org.inlay.refactoring.FileMoves;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.editor.DocumentEditor;
import org.inlay.ui.internal.ProjectChange;
import org.inlay.ui.internal.ProjectEditors;
import org.inlay.ui.internal.recovery.UnsavedWork;

/**
 * Computes the changes to resources that must accompany a rename, move or delete of their files by the platform. The
 * platform always performs the file operation itself; these changes are the rest, and are applied first.
 */
final class FileMoveCompletion {
    private final Map<IResource, Optional<IPath>> destinations = new LinkedHashMap<>();
    private final CompositeChange changes = new CompositeChange("Update resources");

    /** @param destination the new full path of the file or folder; empty if it is deleted */
    void add(IResource resource, Optional<IPath> destination) {
        destinations.put(resource, destination);
    }

    /** Computes and checks the changes. Called on the refactoring toolkit's thread, which holds the workspace rule. */
    RefactoringStatus check() {
        changes.clear();
        changes.markAsSynthetic();
        Display display = PlatformUI.getWorkbench().getDisplay();
        RefactoringStatus status = new RefactoringStatus();
        try {
            for (Map.Entry<OpenProject, Map<String, Optional<String>>> moves :
                    display.syncCall(this::byProject).entrySet()) {
                OpenProject open = moves.getKey();
                // Computed before any prompt, since the Project Explorer first tries a rename with a dummy name.
                Project saved = open.copy();
                ChangeSet all = FileMoves.changesFor(saved, moves.getValue());
                List<Ref> refs = resourcesIn(saved.index(), moves.getValue().keySet());
                if (saveAffected(display, open, refs)) {
                    saved.refresh();
                    all = FileMoves.changesFor(saved, moves.getValue());
                }
                Project after = saved.after(all);
                List<Ref> gone = refs.stream()
                        .filter(ref -> after.index().find(ref).isEmpty())
                        .toList();
                if (!gone.isEmpty()) {
                    Usages.unknownTypeWarnings(saved, gone).stream()
                            .map(RefusalDialogs::formatProblem)
                            .forEach(status::addWarning);
                }
                ChangeSet rest = withoutPlatformMoves(all, moves.getValue());
                if (!rest.isEmpty() || !rest.moves().isEmpty()) {
                    Map<String, String> carried = new HashMap<>();
                    moves.getValue().forEach((from, to) -> to.ifPresent(path -> carried.put(from, path)));
                    changes.add(new ProjectChange(open, rest, List.of(), carried));
                }
            }
            return status;
        } catch (Refusal refusal) {
            return ProjectRefactoring.statusOf(refusal);
        } catch (CoreException e) {
            return RefactoringStatus.create(e.getStatus());
        }
    }

    /** Returns the changes, or null if there are none, as the refactoring toolkit expects. */
    Change change() {
        return changes.getChildren().length == 0 ? null : changes;
    }

    /** Groups the file moves by project. A Data folder that is moved or deleted as a whole needs no changes. */
    private Map<OpenProject, Map<String, Optional<String>>> byProject() {
        Map<OpenProject, Map<String, Optional<String>>> projects = new LinkedHashMap<>();
        destinations.forEach((resource, destination) -> OpenProjects.containing(resource)
                .ifPresent(open -> {
                    IPath root = open.container().getFullPath();
                    String from = resource.getFullPath().makeRelativeTo(root).toString();
                    Optional<String> to = destination
                            .filter(root::isPrefixOf)
                            .map(path -> path.makeRelativeTo(root).toString());
                    open.scannedCopy().snapshot().files().stream()
                            .sorted()
                            .filter(path -> path.equals(from) || path.startsWith(from + "/"))
                            .forEach(path -> projects.computeIfAbsent(open, key -> new LinkedHashMap<>())
                                    .put(path, to.map(moved -> moved + path.substring(from.length()))));
                }));
        return projects;
    }

    private static List<Ref> resourcesIn(Index index, Set<String> paths) {
        return paths.stream()
                .flatMap(path -> Stream.concat(index.inFile(path).stream(), index.usersOfFile(path).stream()))
                .map(Entry::ref)
                .distinct()
                .toList();
    }

    /**
     * Saves the affected editors, and returns whether there were any. A text editor saves under the workspace rule, so
     * its buffer is committed on this thread, which holds the rule.
     */
    private static boolean saveAffected(Display display, OpenProject open, List<Ref> refs) throws CoreException {
        List<IEditorPart> editors = display.syncCall(() -> {
            List<IEditorPart> unsaved = ProjectEditors.affectedEditors(open, refs);
            if (!unsaved.isEmpty() && !ProjectEditors.confirmSave(unsaved)) {
                throw Refusal.of("the unsaved changes must be saved or dropped first");
            }
            unsaved.stream()
                    .filter(DocumentEditor.class::isInstance)
                    .forEach(editor -> editor.doSave(new NullProgressMonitor()));
            return unsaved;
        });
        for (IEditorPart editor : editors) {
            if (!(editor instanceof DocumentEditor)) {
                Optional<ITextFileBuffer> buffer = UnsavedWork.bufferOf(editor);
                if (buffer.isPresent()) {
                    buffer.get().commit(null, false);
                }
            } else if (display.syncCall(editor::isDirty)) {
                throw Refusal.of(editor.getTitle() + " was not saved");
            }
        }
        return !editors.isEmpty();
    }

    /** Removes the platform's own moves from a change set. A moved file gets its new content at its old path. */
    private static ChangeSet withoutPlatformMoves(ChangeSet all, Map<String, Optional<String>> moves) {
        Map<String, FileChange> rest = new LinkedHashMap<>();
        all.changes().forEach(change -> rest.put(change.path(), change));
        moves.forEach((from, to) -> {
            Optional<FileChange> going = Optional.ofNullable(rest.remove(from));
            to.map(rest::remove)
                    .ifPresent(coming ->
                            going.ifPresent(old -> rest.put(from, new FileChange(from, old.before(), coming.after()))));
        });
        return new ChangeSet(all.label(), List.copyOf(rest.values()), all.moves());
    }
}
