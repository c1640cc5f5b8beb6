package org.inlay.refactoring;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Document;
import org.inlay.core.Draft;
import org.inlay.core.Entry;
import org.inlay.core.Index;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usage;
import org.inlay.core.Usages;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelAnnotations.Role;
import org.inlay.core.internal.model.ModelReference;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;

/**
 * Decides which object each reference means, when two branches have both used a part's number or a local id. The
 * objects that share the value are called rivals. A reference that is also in the published version of its document
 * means the published rival. Any other reference was written on the branch that did not know of that rival.
 */
final class DisputedReferences {

    /**
     * @param ours selects the references to the disputed value in the project's documents
     * @param theirs selects the references to the value in the published documents
     * @param original the published resource that those references lead to; empty unless it is known which of two
     *     rivals is published
     */
    record Dispute(
            String subject,
            Predicate<ModelReference> ours,
            Predicate<ModelReference> theirs,
            Optional<EObject> original) {}

    /**
     * @param moving the references, in the draft's copies, that mean the rival that is not published
     * @param doubts a problem for each reference that could mean either rival
     */
    record Attribution(List<ModelReference> moving, List<Problem> doubts) {}

    private final Draft draft;
    private final Project project;
    private final Document document;
    private final IdBaseline published;
    private final IdClashResolver idClashes;

    /** @param document the document that holds the rivals */
    DisputedReferences(Draft draft, Document document, IdBaseline published, IdClashResolver idClashes) {
        this.draft = draft;
        this.project = draft.project();
        this.document = document;
        this.published = published;
        this.idClashes = idClashes;
    }

    /** Works out which rival each reference means, without changing any reference. */
    Attribution attribute(Dispute dispute) {
        Attribution result = new Attribution(new ArrayList<>(), new ArrayList<>());
        for (Ref user : project.index().usagesOf(document.ref()).stream()
                .map(Usage::user)
                .distinct()
                .toList()) {
            project.resolve(user).ifPresent(saved -> attribute(dispute, saved, result));
        }
        Index index = project.index();
        index.documents().stream()
                .filter(entry -> !index.readErrors(entry.ref()).isEmpty()
                        || !index.find(entry.ref()).orElseThrow().equals(entry))
                .map(Entry::file)
                .filter(this::mentionsDocument)
                .forEach(file -> result.doubts()
                        .add(Problem.warning(
                                Location.startOf(file),
                                ProjectRepair.UNDECIDED,
                                "this document may refer to " + dispute.subject()
                                        + ", and cannot be read; correct it, and fix again")));
        return result;
    }

    private void attribute(Dispute dispute, EObject user, Attribution result) {
        List<ModelReference> ours = ModelReference.within(draft.edit(Ref.to(user), EObject.class)).stream()
                .filter(dispute.ours())
                .toList();
        if (ours.isEmpty()) {
            return;
        }
        Optional<List<ModelReference>> moving = dispute.original().isPresent() && idClashes.isDecidable(user)
                ? unpublished(dispute, user, ours).filter(found -> found.isEmpty() || published.isAuthoritative())
                : Optional.empty();
        moving.ifPresentOrElse(
                result.moving()::addAll,
                () -> ours.forEach(reference -> result.doubts()
                        .add(Problem.warning(
                                ((Document) user.eResource())
                                        .locate(EcoreUtil.getEObject(
                                                user, ModelAnnotations.pathOf(reference.holder()))),
                                ProjectRepair.UNDECIDED,
                                "this refers to " + dispute.subject()
                                        + ", and could mean either of those that have it"))));
    }

    /**
     * Returns the references that the document's published version lacks, or empty if the versions cannot be aligned.
     */
    private Optional<List<ModelReference>> unpublished(Dispute dispute, EObject user, List<ModelReference> ours) {
        Optional<EObject> original = idClashes.original(user);
        if (original.isEmpty() && mayBeRenamed(dispute, user) || isInDerivedRecord(dispute, user)) {
            return Optional.empty();
        }
        Set<String> theirs = original.stream()
                .flatMap(root -> references(dispute, root))
                .map(ModelReference::place)
                .collect(Collectors.toSet());
        List<ModelReference> added = ours.stream()
                .filter(reference -> !theirs.contains(reference.place()))
                .toList();
        if (added.isEmpty() || ours.size() - added.size() == theirs.size()) {
            return Optional.of(added);
        }
        // The published references have moved within the document. A build may repeat them, so only documents are
        // counted.
        return published.hasNames() && ours.size() <= theirs.size() ? Optional.of(List.of()) : Optional.empty();
    }

    /** Without an id, a new document cannot be told from a published one that was renamed. */
    private boolean mayBeRenamed(Dispute dispute, EObject user) {
        return ModelAnnotations.value(user, Role.ID).isEmpty()
                && published.usersOf(dispute.original().orElseThrow()).stream()
                        .anyMatch(theirs ->
                                Ref.to(theirs).type().equals(Ref.to(user).type())
                                        && project.index().find(Ref.to(theirs)).isEmpty()
                                        && references(dispute, theirs).findAny().isPresent());
    }

    /** Whether the engine's files have a disputed reference in a record that has one of the document's derived ids. */
    private boolean isInDerivedRecord(Dispute dispute, EObject user) {
        return !published.hasNames()
                && ModelAnnotations.objects(user).stream()
                        .flatMap(object -> ModelAnnotations.value(object, Role.DERIVED_ID).stream())
                        .flatMap(id -> published.byId(Ref.byId(Ref.to(user).type(), (Integer) id)).stream())
                        .anyMatch(
                                record -> references(dispute, record).findAny().isPresent());
    }

    private static Stream<ModelReference> references(Dispute dispute, EObject root) {
        Project theirs = ((Document) root.eResource()).project();
        return ModelReference.within(root).stream()
                .filter(reference -> dispute.theirs().test(reference)
                        && theirs.resolve(reference.target()).equals(dispute.original()));
    }

    private boolean mentionsDocument(String path) {
        return project.folder()
                .read(path)
                .filter(text -> Usages.mayReferTo(project, text, document.ref()))
                .isPresent();
    }
}
