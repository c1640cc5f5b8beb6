package org.inlay.refactoring;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Document;
import org.inlay.core.Draft;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.core.ResourceType;
import org.inlay.core.Usages;
import org.inlay.core.Workers;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelAnnotations.Role;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/** Renames and moves resources. No engine id changes. */
public final class Relocation {

    private Relocation() {}

    /**
     * Renames a resource, and updates references and pins. A document's companion is renamed too, as is a file that
     * only this document names.
     *
     * @throws Refusal if the name is not allowed, or not all references can be known
     */
    public static ChangeSet rename(Project project, Ref ref, String name) {
        if (project.types().get(ref.type()).isPart()) {
            return ResourceEdits.namePart(project, ref, name);
        }
        return renameDocuments(project, Map.of(ref, name))
                .changes("Rename " + Ref.to(project.get(ref)) + " to " + name);
    }

    /** Returns a draft in which documents have new names, each of which must be free now. */
    static Draft renameDocuments(Project project, Map<Ref, String> names) {
        Draft draft = project.draft();
        Map<Ref, String> byKey = new LinkedHashMap<>();
        for (Ref ref : Workers.over("Renaming", names.keySet())) {
            Document document = RefactoringChecks.requireUniqueDocument(project, ref);
            if (!names.get(ref).equals(document.ref().name())) {
                renameFiles(draft, document, names.get(ref));
                byKey.put(document.ref().key(), names.get(ref));
            }
        }
        Usages.respell(draft, byKey.keySet(), usage -> true, written -> {
            Ref document = project.types().documentOf(written).key();
            return byKey.containsKey(document)
                    ? ResourceEdits.afterRename(project, written, document, byKey.get(document))
                    : written;
        });
        return draft;
    }

    private static void renameFiles(Draft draft, Document document, String name) {
        draft.moveDocument(document.path(), document.sibling(""), name);
        EObject root = draft.editFile(document.path());
        ModelAnnotations.value(root, Role.FILE)
                .map(Object::toString)
                .filter(file -> isOnlyUser(document, file))
                .ifPresent(file -> {
                    String renamed = Names.folderOf(file) + name + extension(file);
                    if (!renamed.equals(file)) {
                        draft.moveFile(document.sibling(file), document.sibling(renamed));
                        ModelAnnotations.set(root, Role.FILE, renamed);
                    }
                });
    }

    /**
     * Moves documents into a folder of the project, with the files that only they name. Names and references do not
     * change.
     *
     * @param folder relative to the project, with forward slashes
     */
    public static ChangeSet move(Project project, List<Ref> refs, String folder) {
        String prefix = prefix(folder);
        Draft draft = project.draft();
        for (Ref ref : refs) {
            Refusal.throwIfPresent(whyNotMove(project.types().get(ref.type())));
            move(draft, RefactoringChecks.requireUniqueDocument(project, ref), prefix);
        }
        return draft.changes("Move " + Wording.shortList(refs, 3) + " to " + folder);
    }

    public static Optional<String> whyNotMove(ResourceType type) {
        if (type.storage() instanceof ResourceType.InFiles files) {
            return files.companion().map(companion -> "a " + type + " must lie directly in " + files.folder() + "/");
        }
        return Optional.of("a " + type + " is part of its " + type.documentType() + ", and has no file to move");
    }

    /** @param prefix a folder that ends in a slash, or the empty string for the project's root folder */
    static void move(Draft draft, Document document, String prefix) {
        if (!document.sibling("").equals(prefix)) {
            draft.moveDocument(document.path(), prefix, document.ref().name());
            for (EObject object : ModelAnnotations.objects(draft.editFile(document.path()))) {
                ModelAnnotations.value(object, Role.FILE).map(Object::toString).ifPresent(file -> {
                    if (isOnlyUser(document, file)) {
                        draft.moveFile(document.sibling(file), prefix + file);
                    } else {
                        ModelAnnotations.set(object, Role.FILE, Names.relative(prefix, document.sibling(file)));
                    }
                });
            }
        }
    }

    static String extension(String path) {
        return path.substring(path.lastIndexOf('/') + 1 + Names.stem(path).length());
    }

    private static boolean isOnlyUser(Document document, String file) {
        return !file.contains("..")
                && document.project()
                                .index()
                                .usersOfFile(document.sibling(file))
                                .size()
                        == 1;
    }

    /**
     * Validates a folder and appends a slash. Each segment must be a name that every system can store, which also keeps
     * the folder inside the project and not hidden.
     */
    private static String prefix(String folder) {
        String prefix = folder.replace('\\', '/').replaceAll("^\\./?$|^\\./|/+$", "");
        if (!prefix.isEmpty()
                && !Stream.of(prefix.split("/", -1))
                        .allMatch(step -> step.matches("[^.\\p{Cc}<>:\"|?*][^\\p{Cc}<>:\"|?*]*"))) {
            throw Refusal.of(
                    Wording.quote(folder)
                            + " will not do as a folder; give one inside the project that is not hidden, such as Animations/bats");
        }
        return prefix.isEmpty() ? "" : prefix + "/";
    }
}
