package org.inlay.refactoring;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Draft;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usages;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelAnnotations.Role;
import org.inlay.core.problems.Refusal;

/** Makes the users of one resource use another. */
public final class Replacement {

    private Replacement() {}

    /**
     * Redirects the references to a resource. The old resource stays as it is, with its id. A reference to one of its
     * parts moves to the other resource's part of the same name, or else to the part at the same place.
     *
     * @throws Refusal if the types differ, a part has no counterpart, or a user would get an error
     */
    public static ChangeSet of(Project project, Ref old, Ref other) {
        if (!old.type().equals(other.type())) {
            throw Refusal.badInput(
                    old + " can be replaced only with another " + old.type() + ", which " + other + " is not");
        }
        Entry from = project.index().find(old).orElseThrow(() -> Refusal.badInput("there is no " + old));
        EObject successor = project.get(other);
        if (project.index().find(other).equals(Optional.of(from))) {
            throw Refusal.badInput(old + " cannot be replaced with itself");
        }
        Map<Ref, Ref> counterparts = new HashMap<>();
        Draft draft = project.draft();
        Usages.redirect(draft, old, usage -> !usage.user().equals(from.ref()), written -> {
            if (project.index().find(written).equals(Optional.of(from))) {
                return Ref.to(successor);
            }
            return Usages.documentOf(project, written).equals(Optional.of(from.ref()))
                    ? counterparts.computeIfAbsent(written, part -> counterpart(project.get(part), successor))
                    : written;
        });
        return RefactoringChecks.requireNoNewErrors(
                project, draft.changes("Replace " + from.preferredRef() + " with " + Ref.to(successor)));
    }

    private static Ref counterpart(EObject part, EObject document) {
        List<EObject> candidates = ModelAnnotations.objects(document).stream()
                .filter(part.eClass()::isInstance)
                .toList();
        Optional<Object> name = ModelAnnotations.value(part, Role.NAME);
        return candidates.stream()
                .filter(candidate -> name.isPresent() && name.equals(ModelAnnotations.value(candidate, Role.NAME)))
                .findFirst()
                .or(() -> candidates.stream()
                        .filter(candidate -> ResourceSimilarity.place(candidate).equals(ResourceSimilarity.place(part)))
                        .findFirst())
                .map(Ref::to)
                .orElseThrow(() ->
                        Refusal.of(Ref.to(document) + " has nothing with the name or in the place of " + Ref.to(part)));
    }
}
