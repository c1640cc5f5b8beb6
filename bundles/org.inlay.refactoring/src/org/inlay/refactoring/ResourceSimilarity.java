package org.inlay.refactoring;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Document;
import org.inlay.core.Index;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelAnnotations.Role;
import org.inlay.core.internal.model.ModelReference;

/**
 * Compares resources by content, between two projects that may name them differently. A <em>trait</em> is one
 * comparable fact about a resource, such as an attribute's value or the id that a reference leads to.
 */
final class ResourceSimilarity {

    private ResourceSimilarity() {}

    /**
     * Returns a part's place in its document: its attributes with the role {@code record}, such as a sprite's row and
     * column, or else its number.
     */
    static List<Object> place(EObject part) {
        List<Object> recorded = part.eClass().getEAllAttributes().stream()
                .filter(attribute -> ModelAnnotations.role(attribute).equals(Optional.of(Role.RECORD)))
                .<Object>map(attribute -> attribute.getName() + "=" + part.eGet(attribute))
                .toList();
        return recorded.isEmpty()
                ? ModelAnnotations.value(part, Role.NUMBER).stream().toList()
                : recorded;
    }

    /** Whether two objects have the same content, whatever their documents are called. */
    static boolean areAlike(EObject one, EObject other) {
        return content(one).equals(content(other));
    }

    /** Whether two parts lie in the same document, as far as an engine can tell. */
    static boolean shareDocument(EObject one, EObject other) {
        return nameOf(one).equals(nameOf(other));
    }

    /**
     * Returns the candidate that an original has become: the only one with the same content, or else the only one that
     * has every trait that any candidate shares with the original. References count before other values. Returns empty
     * if the result is ambiguous.
     */
    static Optional<EObject> closest(List<EObject> rivals, EObject original) {
        // A candidate that refers to a disputed part cannot be shown to be equal, so no other may win by being equal.
        List<EObject> alike = rivals.stream().anyMatch(ResourceSimilarity::refersToDisputedPart)
                ? List.of()
                : rivals.stream().filter(rival -> areAlike(rival, original)).toList();
        List<EObject> best = sharingMost(alike.isEmpty() ? rivals : alike, original, ResourceSimilarity::references);
        // A name counts as a trait like any other text, since adoption makes names from labels.
        best = sharingMost(best, original, subject -> {
            Set<Object> traits = content(subject);
            traits.add(nameOf(subject));
            return traits;
        });
        return best.size() == 1 ? Optional.of(best.get(0)) : Optional.empty();
    }

    /** Returns the candidates that have every trait that any candidate shares with the original. */
    private static List<EObject> sharingMost(
            List<EObject> rivals, EObject original, Function<EObject, Set<Object>> traits) {
        Set<Object> shared = rivals.stream()
                .flatMap(rival -> traits.apply(rival).stream())
                .collect(Collectors.toCollection(HashSet::new));
        shared.retainAll(traits.apply(original));
        return rivals.stream()
                .filter(rival -> traits.apply(rival).containsAll(shared))
                .toList();
    }

    private static Set<Object> content(EObject subject) {
        if (ModelAnnotations.value(subject, Role.NUMBER).isPresent()) {
            return new HashSet<>(List.of(nameOf(subject), place(subject)));
        }
        Set<Object> traits = references(subject);
        traits.addAll(values(
                subject,
                object -> object.eClass().getEAllAttributes().stream()
                        .filter(attribute -> object.eIsSet(attribute)
                                && ModelAnnotations.role(attribute).isEmpty())
                        .map(attribute -> normalise(String.valueOf(object.eGet(attribute))))));
        return traits;
    }

    private static Set<Object> references(EObject subject) {
        Project project = ((Document) subject.eResource()).project();
        return values(
                subject,
                object -> ModelReference.of(object).stream()
                        .flatMap(reference -> byId(project, reference.target()).stream()
                                .map(target -> reference.feature().getName() + "=" + target)));
    }

    /** Each value within the subject counts twice: by itself, and with the place where it stands. */
    private static Set<Object> values(EObject subject, Function<EObject, Stream<String>> valuesOf) {
        Set<Object> traits = new HashSet<>();
        for (EObject object : ModelAnnotations.objects(subject)) {
            String path = EcoreUtil.getRelativeURIFragmentPath(subject, object);
            valuesOf.apply(object).forEach(value -> traits.addAll(List.of(value, List.of(path, value))));
        }
        return traits;
    }

    /** The name of the subject's document. An engine knows a part's document only by the file that it names. */
    private static String nameOf(EObject subject) {
        Document document = (Document) subject.eResource();
        return normalise(ModelAnnotations.value(document.root(), Role.FILE)
                .filter(file -> ModelAnnotations.value(subject, Role.NUMBER).isPresent())
                .map(file -> Names.stem(file.toString()))
                .orElse(document.ref().name()));
    }

    private static boolean refersToDisputedPart(EObject subject) {
        Project project = ((Document) subject.eResource()).project();
        return ModelReference.within(subject).stream()
                .anyMatch(reference -> byId(project, reference.target()).size() > 1);
    }

    /** The engine ids that a reference may stand for, which are several if parts share its number. */
    private static List<Ref> byId(Project project, Ref ref) {
        Index index = project.index();
        List<Ref> ids = index.find(ref).stream()
                .flatMap(found -> index.entriesIn(found.ref()).stream()
                        .filter(entry -> entry.ref().equals(found.ref())))
                .flatMap(entry -> entry.id().stream().mapToObj(id -> Ref.byId(ref.type(), id)))
                .distinct()
                .toList();
        return ids.isEmpty() ? List.of(ref) : ids;
    }

    private static String normalise(String text) {
        return Names.from(text).orElse(text);
    }
}
