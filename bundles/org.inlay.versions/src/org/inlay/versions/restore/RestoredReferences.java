package org.inlay.versions.restore;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Draft;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.core.internal.model.ModelReference;
import org.inlay.versions.Renames;

/** Respells the references from and to a restored document, so that each still means what it meant. */
final class RestoredReferences {
    private final Project earlier;
    private final Project today;
    private final Renames renames;
    private final boolean isRenumbered;

    RestoredReferences(Project earlier, Project today, Renames renames, boolean isRenumbered) {
        this.earlier = earlier;
        this.today = today;
        this.renames = renames;
        this.isRenumbered = isRenumbered;
    }

    /**
     * Gives each reference of the restored document today's name. One whose target has gone stays as it was written.
     */
    void respellIn(EObject root, Ref was, Ref is) {
        ModelReference.rewriteAll(
                today,
                root,
                written -> earlier.index()
                        .find(written)
                        .filter(target -> written.id().isEmpty() || isRenumbered)
                        .map(target -> earlier.types().documentOf(target.ref()).equals(was)
                                ? ResourceEdits.afterRename(
                                        earlier, written.id().isEmpty() ? written : target.ref(), was, is.name())
                                : spelling(today, written, successor(target)))
                        .orElse(written));
    }

    /** Respells the references and pins that use a part by a name that the restored document does not give it. */
    void respellUsers(Draft draft, Ref document) {
        Project restored = draft.project();
        UnaryOperator<Ref> respelling = written -> today.index()
                .find(written)
                .filter(target -> !written.partName().isEmpty()
                        && today.types().documentOf(target.ref()).equals(document))
                .map(target -> spelling(restored, written, target.ref()))
                .orElse(written);
        today.index().usagesOf(document).stream()
                .filter(usage -> !usage.user().equals(document)
                        && !respelling.apply(usage.target()).equals(usage.target()))
                .map(usage -> usage.location().file())
                .distinct()
                .forEach(file -> ModelReference.rewriteAll(today, draft.editFile(file), respelling));
        draft.repin(respelling.andThen(Optional::of));
    }

    /** Finds a resource by its engine id if that can be trusted, since its old name may now be another's. */
    private Ref successor(Entry target) {
        Ref document = earlier.types().documentOf(target.ref());
        return target.id().stream()
                .filter(id -> !isRenumbered)
                .mapToObj(id -> Ref.byId(target.ref().type(), id))
                .flatMap(id -> today.index().find(id).stream())
                .map(Entry::ref)
                .findFirst()
                .orElseGet(() -> ResourceEdits.afterRename(
                        earlier, target.ref(), document, renames.later(document).name()));
    }

    /** Returns how to write a reference to a target: as it is written, if that leads there or the target is missing. */
    private static Ref spelling(Project project, Ref written, Ref target) {
        Optional<Entry> meant = project.index().find(target);
        if (meant.isEmpty() || meant.equals(project.index().find(written))) {
            return written;
        }
        return written.partName().matches("\\d+")
                ? meant.get().ref()
                : meant.get().preferredRef();
    }
}
