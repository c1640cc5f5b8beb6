package org.inlay.refactoring;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.inlay.core.Document;
import org.inlay.core.Draft;
import org.inlay.core.Entry;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.core.Settings;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.internal.ids.IdLog;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/** Turns a file navigator's moves and deletions into a refactoring, so that the resources in the files stay intact. */
public final class FileMoves {

    private FileMoves() {}

    /**
     * Returns all the changes that are needed, including those to the given files.
     *
     * @param destinations the new path of each file, or empty if the file leaves the project
     * @throws Refusal if the changes would damage the project
     */
    public static ChangeSet changesFor(Project project, Map<String, Optional<String>> destinations) {
        if (destinations.containsKey(Settings.FILE) || destinations.containsKey(IdLog.FILE)) {
            throw Refusal.of(Settings.FILE + " and " + IdLog.FILE
                    + " must stay where they are, or the project and its ids are lost");
        }
        Map<Ref, Optional<String>> documents = new LinkedHashMap<>();
        destinations.forEach((path, destination) -> {
            Optional<Entry> own = project.index().inFile(path);
            List<Entry> concerned =
                    own.map(List::of).orElseGet(() -> project.index().usersOfFile(path));
            if (!concerned.isEmpty()
                    && destination
                            .filter(to -> !Relocation.extension(to).equals(Relocation.extension(path)))
                            .isPresent()) {
                throw Refusal.of(path + " must keep its extension, since it belongs to "
                        + concerned.get(0).ref());
            }
            if (own.isPresent()) {
                documents.put(own.get().ref(), destination);
            } else if (destination.isPresent()) {
                concerned.forEach(user -> documents.putIfAbsent(user.ref(), destination));
            }
        });
        List<Ref> going = documents.keySet().stream()
                .filter(ref -> documents.get(ref).isEmpty())
                .toList();
        ChangeSet changes =
                going.isEmpty() ? new ChangeSet("Update resources", List.of()) : ResourceEdits.delete(project, going);
        Draft moves = project.draft();
        for (Map.Entry<Ref, Optional<String>> document : documents.entrySet()) {
            if (document.getValue().isPresent()) {
                changes = relocate(moves, document.getKey(), document.getValue().get(), destinations.size() == 1)
                        .orElse(changes);
            }
        }
        changes = changes.then(moves.changes(changes.label()));
        requireNamedFilesFollow(project, changes, destinations);
        return changes;
    }

    /** Returns a rename as its own change set. A move is added to the draft instead, and the result is empty. */
    private static Optional<ChangeSet> relocate(Draft moves, Ref ref, String destination, boolean isAlone) {
        Project project = moves.project();
        Document document = RefactoringChecks.requireUniqueDocument(project, ref);
        String folder = Names.folderOf(destination);
        if (isAlone && folder.equals(document.sibling(""))) {
            return Optional.of(Relocation.rename(project, ref, Names.stem(destination)));
        }
        Refusal.throwIfPresent(Relocation.whyNotMove(document.type()));
        if (Names.isInHiddenFolder(destination)) {
            throw Refusal.of(ref + " would be lost in a hidden folder");
        }
        Relocation.move(moves, document, folder);
        return Optional.empty();
    }

    /** A file that documents name must end up where they will look for it, or be deleted together with them. */
    private static void requireNamedFilesFollow(
            Project project, ChangeSet changes, Map<String, Optional<String>> destinations) {
        Project after = project.after(changes);
        destinations.forEach((path, destination) -> {
            List<Ref> users =
                    project.index().usersOfFile(path).stream().map(Entry::ref).toList();
            boolean isLeftBehind = !after.index().usersOfFile(path).isEmpty();
            if (!users.isEmpty()
                    && (isLeftBehind
                            || destination
                                    .filter(to -> !after.folder().exists(to))
                                    .isPresent())) {
                throw Refusal.of(path + " belongs to " + Wording.shortList(users, 5)
                        + (destination.isEmpty() ? "; delete that first" : ", which cannot follow it there"));
            }
        });
    }
}
