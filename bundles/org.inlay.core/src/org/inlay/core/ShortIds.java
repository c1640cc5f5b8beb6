package org.inlay.core;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.eclipse.emf.ecore.EAttribute;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.settings.SettingsFormat;
import org.inlay.core.problems.Problem;

/** The 15-bit numbers by which a game's own files know documents, as Godot's scenes know sheets and tiles. A number is made from the name, unless the document records one. A rename records it, and so does a new document whose name gives a number that is taken. */
public final class ShortIds {
    /** Every number is below this. */
    public static final int LIMIT = 1 << 15;

    private ShortIds() {}
    /** Returns the number that a document claims. It is its own only if {@link #holders} agrees. */
    public static int of(Project project, Ref document) {
        return recorded(project, document).orElseGet(() -> fromName(document));
    }
    /** Returns the document that holds each number. A recorded number goes before one that is made from a name. */
    public static Map<Integer, Ref> holders(Project project) {
        Map<Integer, Ref> holders = new HashMap<>();
        List<Ref> documents = project.index().documents().stream()
                .map(Entry::ref)
                .filter(ref -> ModelAnnotations.attribute(
                                project.types().get(ref.type()).eClass(), ModelAnnotations.Role.SHORT_ID)
                        .isPresent())
                .sorted(Comparator.comparing(Ref::toString))
                .toList();
        documents.forEach(ref -> recorded(project, ref).ifPresent(id -> holders.putIfAbsent(id, ref)));
        documents.forEach(ref -> holders.putIfAbsent(of(project, ref), ref));
        return holders;
    }
    /** Returns a number for a document that is not among those taken. Two branches seldom choose the same one. */
    public static int free(Ref document, Set<Integer> taken) {
        int first = fromName(document);
        return IntStream.range(0, LIMIT)
                .map(step -> (first + step * (first | 1)) % LIMIT)
                .filter(id -> !taken.contains(id))
                .findFirst()
                .orElse(first);
    }
    /** Whether renames record numbers. A project of the first format has no place for them. */
    public static boolean areRecorded(Project project) {
        return project.settings().problems().stream().noneMatch(Problem::isError)
                && project.folder()
                        .read(Settings.FILE)
                        .filter(text -> Arrays.equals(text, SettingsFormat.withFormat(project.folder(), text, 2)))
                        .isPresent();
    }

    static void recordBeforeRename(Project project, Document copy) {
        attributeOf(copy).filter(attribute -> areRecorded(project)).ifPresent(attribute -> {
            Map<Integer, Ref> holders = holders(project);
            int id = of(project, copy.ref());
            copy.root().eSet(attribute, copy.ref().equals(holders.get(id)) ? id : free(copy.ref(), holders.keySet()));
        });
    }

    static void recordForNew(Project project, Collection<Document> created) {
        List<Document> numbered = created.stream()
                .filter(document -> attributeOf(document).isPresent())
                .toList();
        if (numbered.isEmpty() || !areRecorded(project)) {
            return;
        }
        Set<Integer> taken = new HashSet<>(holders(project).keySet());
        for (Document document : numbered) {
            EAttribute attribute = attributeOf(document).orElseThrow();
            int id = free(document.ref(), taken);
            taken.add(id);
            if (id == fromName(document.ref())) {
                document.root().eUnset(attribute);
            } else {
                document.root().eSet(attribute, id);
            }
        }
    }

    private static Optional<EAttribute> attributeOf(Document document) {
        return ModelAnnotations.attribute(document.root().eClass(), ModelAnnotations.Role.SHORT_ID);
    }

    private static Optional<Integer> recorded(Project project, Ref document) {
        return project
                .keep(
                        document,
                        "shortId",
                        () -> project
                                .resolve(document)
                                .flatMap(root -> ModelAnnotations.value(root, ModelAnnotations.Role.SHORT_ID))
                                .map(Object::toString)
                                .stream()
                                .toList())
                .stream()
                .findFirst()
                .map(id -> Math.floorMod(Integer.parseInt(id), LIMIT));
    }
    /** Users' scenes store the result, so this may never change. */
    private static int fromName(Ref document) {
        CRC32 sum = new CRC32();
        sum.update(document.key().toString().getBytes(StandardCharsets.UTF_8));
        return (int) (sum.getValue() % LIMIT);
    }
}
