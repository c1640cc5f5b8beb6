package org.inlay.core.internal.check;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Document;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelAnnotations.Role;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;

/**
 * The authors and licences of the art in use. Art is any document whose class has an attribute with the role
 * {@code license}.
 */
public final class Credits {

    /**
     * The credit that one document gives for its art. Any of the strings may be empty.
     *
     * @param title the file that holds the art, or else the document's name
     * @param place where the licence is, or would be, written
     */
    public record Credit(String title, String author, String license, Location place) {}

    private Credits() {}

    /** Returns the credits of the art in use, sorted by title. */
    public static List<Credit> inUse(Project project) {
        return inUse(project, credit -> true).values().stream()
                .sorted(Comparator.comparing(Credit::title, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    static List<Problem> check(Project project) {
        return inUse(project, credit -> credit.license().isEmpty()).entrySet().stream()
                .map(art -> Problem.warning(
                        art.getValue().place(),
                        "no-license",
                        art.getKey() + " is in use and names no licence; add the one under which you may ship it"))
                .toList();
    }

    private static Map<Ref, Credit> inUse(Project project, Predicate<Credit> wanted) {
        Map<Ref, Credit> credits = new LinkedHashMap<>();
        project.types().all().stream()
                .filter(type -> !type.isPart()
                        && ModelAnnotations.attribute(type.eClass(), Role.LICENSE)
                                .isPresent())
                .flatMap(type -> project.index().entries(type).stream())
                .map(Entry::ref)
                .forEach(ref -> cachedCredit(project, ref)
                        .filter(credit -> wanted.test(credit) && !ResourceEdits.isUnused(project, ref))
                        .ifPresent(credit -> credits.put(ref, credit)));
        return credits;
    }

    private static Optional<Credit> cachedCredit(Project project, Ref ref) {
        List<String> texts = project.keep(
                ref,
                "credit",
                () -> read(project, ref)
                        .map(credit -> List.of(
                                credit.title(),
                                credit.author(),
                                credit.license(),
                                credit.place().toString()))
                        .orElse(List.of()));
        return texts.isEmpty()
                ? Optional.empty()
                : Optional.of(new Credit(texts.get(0), texts.get(1), texts.get(2), Location.parse(texts.get(3))));
    }

    private static Optional<Credit> read(Project project, Ref ref) {
        return project.document(ref)
                .filter(Document::isReadable)
                .filter(Credits::hasArt)
                .map(document -> {
                    EObject root = document.root();
                    return new Credit(
                            ModelAnnotations.value(root, Role.FILE)
                                    .map(Object::toString)
                                    .orElse(ref.name()),
                            text(root, Role.AUTHOR),
                            text(root, Role.LICENSE),
                            document.locate(
                                    root,
                                    ModelAnnotations.attribute(root.eClass(), Role.LICENSE)
                                            .orElseThrow()));
                });
    }

    /** A document has no art if it names no file, or is the transparent fallback that a new project starts with. */
    private static boolean hasArt(Document document) {
        EObject root = document.root();
        if (ModelAnnotations.attribute(root.eClass(), Role.FILE).isPresent()
                && ModelAnnotations.value(root, Role.FILE).isEmpty()) {
            return false;
        }
        boolean isFallback = ModelAnnotations.objects(root).stream()
                .anyMatch(object -> ModelAnnotations.value(object, Role.ID).equals(Optional.of(0)));
        try {
            return !isFallback
                    || document.type()
                            .renderer()
                            .filter(renderer ->
                                    renderer.draw(document.project(), root, 0).isTransparent())
                            .isEmpty();
        } catch (Refusal failedRenderer) {
            return true;
        }
    }

    private static String text(EObject root, Role role) {
        return ModelAnnotations.value(root, role)
                .map(value -> value.toString().strip())
                .orElse("");
    }
}
