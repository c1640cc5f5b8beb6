package org.inlay.versions.restore;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Document;
import org.inlay.core.Draft;
import org.inlay.core.Entry;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelAnnotations.Role;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.LfsPointer;
import org.inlay.versions.FileContents;

/** Copies the files of an earlier version of a document to where the document is today. */
final class RestoredFiles {
    private final Document old;
    private final Project today;
    private final Optional<Document> current;
    /** Today's project path for each file that the earlier version names, by the name that it writes. */
    private final Map<String, String> places = new LinkedHashMap<>();

    RestoredFiles(Document old, Project today, Optional<Document> current) {
        this.old = old;
        this.today = today;
        this.current = current;
        for (EObject object : ModelAnnotations.objects(old.root())) {
            fileOf(object)
                    .ifPresent(file -> places.putIfAbsent(
                            file, object == old.root() ? renamed(file).orElse(old.sibling(file)) : old.sibling(file)));
        }
    }

    /** The path of the restored document. */
    String path() {
        return current.orElse(old).path();
    }

    /** Returns the change that writes the earlier bytes. It also logs the ids that the document has today. */
    ChangeSet copy(String label) {
        Draft draft = today.draft();
        current.ifPresent(document -> draft.delete(document.ref()));
        copy(draft, old.path(), path());
        old.type()
                .companionOf(old.path())
                .ifPresent(companion ->
                        copy(draft, companion, old.type().companionOf(path()).orElseThrow()));
        places.forEach((file, place) -> {
            if (!place.startsWith("../")
                    && !FileContents.same(old.project().snapshot(), old.sibling(file), today.snapshot(), place)) {
                requireOwn(place);
                copy(draft, old.sibling(file), place);
            }
        });
        return draft.changes(label);
    }

    /** Makes the restored document name its files where they now are. */
    void respell(EObject root) {
        for (EObject object : ModelAnnotations.objects(root)) {
            fileOf(object)
                    .filter(file -> places.containsKey(file)
                            && !Names.beside(path(), file).equals(places.get(file)))
                    .ifPresent(
                            file -> ModelAnnotations.set(object, Role.FILE, Names.relative(path(), places.get(file))));
        }
    }

    /** Returns where a file is today, if it was renamed or moved with its document. */
    private Optional<String> renamed(String file) {
        return current.filter(document -> !today.folder().exists(old.sibling(file)) || isOthers(old.sibling(file)))
                .flatMap(Document::namedFile)
                .filter(place -> Names.extension(place).equals(Names.extension(file))
                        && today.index().usersOfFile(place).size() == 1);
    }

    private void requireOwn(String place) {
        if (isOthers(place) && today.folder().exists(place)) {
            throw Refusal.of(place + " now belongs to "
                    + today.index().usersOfFile(place).get(0).ref() + ", and would be overwritten; rename that first");
        }
    }

    private boolean isOthers(String place) {
        List<Entry> users = today.index().usersOfFile(place);
        return !users.isEmpty()
                && users.stream().noneMatch(user -> current.map(Document::ref).equals(Optional.of(user.ref())));
    }

    private void copy(Draft draft, String from, String to) {
        old.project().folder().read(from).ifPresent(content -> {
            if (LfsPointer.isPointer(content)) {
                throw Refusal.of("Git LFS has not fetched that version of " + from + "; run \"git lfs fetch --all\"");
            }
            draft.write(
                    to,
                    today.folder()
                            .read(to)
                            .filter(now -> !LfsPointer.isPointer(now) && FileContents.same(content, now))
                            .orElse(content));
        });
    }

    private static Optional<String> fileOf(EObject object) {
        return ModelAnnotations.value(object, Role.FILE).map(Object::toString);
    }
}
