package org.inlay.versions.restore;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Document;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usage;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.internal.ids.IdLog;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.versions.Renames;

/**
 * The change that brings back an earlier version of a document, with the files that it names. The document keeps
 * today's name, folder and engine ids, and its references follow what has been renamed since.
 *
 * @param errors those that the change would add, such as a reference to something that has been deleted since
 */
public record Restoration(ChangeSet changes, List<Problem> errors) {
    /**
     * Computes the change.
     *
     * @param was the document's reference in the earlier project
     * @param is its reference today, which leads nowhere if it has been deleted
     * @param version names the earlier version in the change's label
     * @throws Refusal if the earlier version cannot be read, or cannot be brought back without harm
     */
    public static Restoration of(Project earlier, Ref was, Project today, Ref is, String version) {
        Document old = earlier.document(was).orElseThrow(() -> Refusal.badInput(version + " has no " + was));
        if (!old.isReadable()) {
            throw Refusal.of(was + " has errors in " + version, earlier.index().readErrors(was));
        }
        if (today.types().find(was.type()).isEmpty()) {
            throw Refusal.of("the project no longer has the type " + was.type());
        }
        Renames renames = Renames.between(earlier, today);
        Optional<Document> current = today.document(is).or(() -> today.document(renames.later(was)));
        Ref ref = current.map(Document::ref).orElse(old.ref());
        String label = "Restore " + ref + " from " + version;

        RestoredFiles files = new RestoredFiles(old, today, current);
        RestoredIds ids = new RestoredIds(earlier, today, current);
        ChangeSet copied = files.copy(label);
        Draft draft = today.after(copied).draft();
        EObject root = draft.editFile(files.path());
        files.respell(root);
        ids.assign(root);

        RestoredReferences references = new RestoredReferences(earlier, today, renames, ids.isRenumbered());
        references.respellIn(root, old.ref(), ref);
        references.respellUsers(draft, ref);

        ChangeSet edited = draft.changes(label);
        // The draft would also log the ids of the earlier text, which may have been released since.
        ChangeSet changes = copied.then(new ChangeSet(
                label,
                edited.changes().stream()
                        .filter(change -> !change.path().equals(IdLog.FILE))
                        .toList()));
        changes = changes.then(loggingIds(today.after(changes), ref, label));
        return new Restoration(changes, newErrors(today, today.after(changes), ref));
    }

    private static ChangeSet loggingIds(Project project, Ref document, String label) {
        Draft draft = project.draft();
        draft.edit(document, EObject.class);
        return draft.changes(label);
    }

    private static List<Problem> newErrors(Project before, Project after, Ref ref) {
        List<Problem> added = new ArrayList<>();
        Stream.concat(Stream.of(ref), before.index().usagesOf(ref).stream().map(Usage::user))
                .distinct()
                .forEach(document -> {
                    Set<String> known = before.index().find(document).stream()
                            .flatMap(entry -> before.problemsOf(document).stream())
                            .map(Problem::message)
                            .collect(Collectors.toSet());
                    after.problemsOf(document).stream()
                            .filter(problem -> problem.isError() && !known.contains(problem.message()))
                            .forEach(added::add);
                });
        return added;
    }
}
