package org.inlay.merge;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Document;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usage;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelAnnotations.Role;
import org.inlay.core.internal.model.ModelReference;

/** Changes numbers, names and ids within the documents of one version, and makes that version's references follow. */
final class PartEdits {
    private final Project project;
    private final Draft draft;

    /** The new spelling of each reference to a part, by its old key. */
    private final Map<Ref, Ref> spellings = new HashMap<>();

    private final Map<Ref, Map<Integer, Integer>> localIds = new HashMap<>();
    private final Set<Ref> targets = new HashSet<>();

    PartEdits(Project project) {
        this.project = project;
        this.draft = project.draft();
    }

    boolean holds(EObject object) {
        return ((Document) object.eResource()).project() == project;
    }

    /** Returns the copy of a document, to change freely. */
    EObject edit(Document document) {
        return draft.editFile(document.path());
    }

    void set(EObject object, Role role, Object value) {
        ModelAnnotations.set(draft.copyOf(object, EObject.class), role, value);
    }

    /** @param role {@code NUMBER} or {@code LOCAL_ID} */
    void renumber(EObject object, Role role, int to) {
        Document document = (Document) object.eResource();
        int from = (Integer) ModelAnnotations.value(object, role).orElseThrow();
        set(object, role, to);
        targets.add(document.ref());
        if (role == Role.LOCAL_ID) {
            localIds.computeIfAbsent(document.ref().key(), key -> new HashMap<>())
                    .put(from, to);
            return;
        }
        respell(object, from, to);
        EObject root = draft.editFile(document.path());
        ModelAnnotations.attribute(root.eClass(), Role.NEXT_NUMBER)
                .filter(next -> (Integer) root.eGet(next) > from)
                .ifPresent(next -> root.eSet(next, Math.max((Integer) root.eGet(next), to + 1)));
    }

    /** @param name empty for none */
    void rename(EObject part, String name) {
        set(part, Role.NAME, name.isEmpty() ? null : name);
        targets.add(((Document) part.eResource()).ref());
        Object now = name.isEmpty() ? ModelAnnotations.value(part, Role.NUMBER).orElseThrow() : name;
        ModelAnnotations.value(part, Role.NAME).ifPresent(old -> respell(part, old, now));
    }

    Project apply() {
        targets.stream()
                .flatMap(target -> project.index().usagesOf(target).stream())
                .map(Usage::user)
                .distinct()
                .flatMap(user -> project.document(user).stream())
                .filter(Document::isReadable)
                .flatMap(user -> ModelReference.within(draft.editFile(user.path())).stream())
                .forEach(reference -> {
                    reference
                            .localId()
                            .map(localIds.getOrDefault(reference.target().key(), Map.of())::get)
                            .ifPresent(reference::setLocalId);
                    reference.setTarget(project, respelt(reference.target()));
                });
        draft.repin(pin -> Optional.of(respelt(pin)));
        return applyWithoutReferences();
    }

    Project applyWithoutReferences() {
        return MergeFiles.after(project, draft.changes("Renumber"));
    }

    private Ref respelt(Ref ref) {
        return spellings.getOrDefault(ref.key(), ref);
    }

    private void respell(EObject part, Object from, Object to) {
        if (Ref.isResource(part)) {
            Ref ref = Ref.to(part);
            spellings.put(
                    Ref.part(ref.type(), ref.documentName(), from).key(), Ref.part(ref.type(), ref.documentName(), to));
        }
    }
}
