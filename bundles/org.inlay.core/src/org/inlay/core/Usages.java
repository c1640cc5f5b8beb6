package org.inlay.core;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.internal.check.UnknownTypeFiles;
import org.inlay.core.internal.check.UnreadValues;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelReference;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;

/**
 * Finds and redirects the usages of resources in the saved files. The queries read the index, so they work for every
 * type and load no document.
 */
public final class Usages {

    /** The rule id under which a refusal lists the users of a resource. */
    public static final String IN_USE = "in-use";

    private Usages() {}

    /**
     * Returns the references to a resource, including those from itself, sorted by location. Only the first on each
     * line is returned.
     */
    public static List<Usage> direct(Project project, Ref ref) {
        return direct(project, List.of(ref));
    }

    public static List<Usage> direct(Project project, List<Ref> refs) {
        Set<Location> lines = new HashSet<>();
        return refs.stream()
                .flatMap(ref -> project.index().usagesOf(ref).stream())
                .sorted(Comparator.comparing(Usage::location))
                .filter(usage -> lines.add(lineOf(usage)))
                .toList();
    }

    /** Returns the direct references to a resource, then the references to their documents, and so on transitively. */
    public static List<Usage> all(Project project, Ref ref) {
        return all(project, List.of(ref));
    }

    public static List<Usage> all(Project project, List<Ref> refs) {
        List<Usage> found = new ArrayList<>(direct(project, refs));
        Set<Location> lines = found.stream().map(Usages::lineOf).collect(Collectors.toCollection(HashSet::new));
        Set<Ref> followed = new HashSet<>();
        refs.forEach(ref -> project.index().find(ref).map(Entry::ref).ifPresent(followed::add));
        for (int next = 0; next < found.size(); next++) {
            Ref user = found.get(next).user();
            if (followed.add(user)) {
                direct(project, user).stream()
                        .filter(usage -> !usage.user().equals(user) && lines.add(lineOf(usage)))
                        .forEach(found::add);
            }
        }
        return found;
    }

    /**
     * Returns the resources of the types for which {@link ResourceEdits#isUnused} is true, in one pass over the
     * references.
     */
    public static List<Entry> unused(Project project, List<ResourceType> types) {
        Index index = project.index();
        Set<Ref> used = new HashSet<>();
        Workers.inTurn("Following references", documents(project).toList(), user -> usedBy(project, user.ref()))
                .forEach(used::addAll);
        implicitlyUsed(project)
                .flatMap(ref -> index.find(ref).stream())
                .map(Entry::ref)
                .forEach(ref -> {
                    used.add(ref);
                    used.add(project.types().documentOf(ref));
                });
        return types.stream()
                .filter(type -> !ModelAnnotations.isShipped(type.eClass()))
                .flatMap(type -> index.entries(type).stream())
                .filter(entry -> !used.contains(entry.ref()))
                .toList();
    }

    /** The problems of some documents and of all that they use. */
    public static List<Problem> transitiveProblems(Project project, Collection<Ref> refs) {
        Set<Ref> documents = withAllUsed(project, refs);
        return project.problems().stream()
                .filter(problem -> project.index()
                        .inFile(problem.location().file())
                        .filter(entry -> documents.contains(entry.ref()))
                        .isPresent())
                .toList();
    }

    /** Returns some documents and all that they use, directly or not. */
    public static Set<Ref> withAllUsed(Project project, Collection<Ref> refs) {
        Set<Ref> documents =
                refs.stream().map(project.types()::documentOf).collect(Collectors.toCollection(HashSet::new));
        Deque<Ref> open = new ArrayDeque<>(documents);
        while (!open.isEmpty()) {
            project.index().usagesIn(open.pop()).stream()
                    .flatMap(usage -> documentOf(project, usage.target()).stream())
                    .filter(documents::add)
                    .forEach(open::push);
        }
        return documents;
    }

    /** Returns the errors among {@link #transitiveProblems}. They block an export. */
    public static List<Problem> transitiveErrors(Project project, Collection<Ref> refs) {
        return transitiveProblems(project, refs).stream()
                .filter(Problem::isError)
                .toList();
    }

    /**
     * Returns warnings about the files that a refactoring cannot search for references, because their type's plug-in is
     * missing.
     */
    public static List<Problem> unknownTypeWarnings(Project project, List<Ref> refs) {
        return UnknownTypeFiles.warnings(project, refs);
    }

    /** Whether a text holds the name of a resource's document, and so may refer to it. */
    public static boolean mayReferTo(Project project, byte[] text, Ref ref) {
        return Names.key(new String(text, StandardCharsets.UTF_8).replace("\0", ""))
                .contains(Names.key(project.types().documentOf(ref).name()));
    }

    /**
     * Returns a reason if an unreadable document or an orphaned value, outside the ignored documents, may refer to the
     * resource.
     */
    public static Optional<String> whyUncertain(Project project, Ref ref, Set<Ref> ignored) {
        return whyUncertain(project, ref, project.index().unreadable(), ignored);
    }

    /** @param unreadable the index's unreadable documents, which a caller with many resources fetches only once */
    static Optional<String> whyUncertain(Project project, Ref ref, List<Entry> unreadable, Set<Ref> ignored) {
        return unreadable.stream()
                .filter(entry -> !ignored.contains(entry.ref()))
                .filter(entry -> project.folder()
                        .read(entry.file())
                        .filter(text -> mayReferTo(project, text, ref))
                        .isPresent())
                .map(entry ->
                        ref + " may be used by " + entry.file() + ", which cannot be read; correct that file first")
                .findFirst()
                .or(() -> UnreadValues.mentioning(project, ref).stream()
                        .filter(Problem::isError)
                        .map(Problem::location)
                        .filter(place -> !ignored.contains(project.index()
                                .inFile(place.file())
                                .orElseThrow()
                                .ref()))
                        .map(place ->
                                ref + " may be used at " + place + ", under a key that is no field; fix that first")
                        .findFirst());
    }

    /**
     * Points the references to a resource and its parts elsewhere.
     *
     * @param spelling maps each reference in a user's document to its replacement, or to itself to keep it
     * @throws Refusal if a document that cannot be read may hold such a reference
     */
    public static void redirect(Draft draft, Ref ref, Predicate<Usage> wanted, UnaryOperator<Ref> spelling) {
        Project project = draft.project();
        Refusal.throwIfPresent(whyUncertain(project, ref, Set.of()));
        project.index().usagesOf(ref).stream()
                .filter(wanted)
                .map(usage -> usage.location().file())
                .distinct()
                .forEach(file -> ModelReference.rewriteAll(project, draft.editFile(file), spelling));
    }

    /** Rewrites the references and pins to renamed resources and their parts. Each file is gone through once. */
    public static void respell(
            Draft draft, Collection<Ref> refs, Predicate<Usage> wanted, UnaryOperator<Ref> spelling) {
        Set<String> done = new HashSet<>();
        for (Ref ref : Workers.over("Updating references", refs)) {
            redirect(
                    draft,
                    ref,
                    usage -> wanted.test(usage) && done.add(usage.location().file()),
                    spelling);
        }
        draft.repin(spelling.andThen(Optional::of));
    }

    /** Returns the document that a reference leads into, even if the referenced part does not exist. */
    public static Optional<Ref> documentOf(Project project, Ref ref) {
        return project.index()
                .find(project.types().documentOf(ref))
                .map(entry -> project.types().documentOf(entry.ref()));
    }

    /** Returns the resources that a document refers to and the documents that hold them, except the document itself. */
    private static List<Ref> usedBy(Project project, Ref user) {
        return project.index().usagesIn(user).stream()
                .map(Usage::target)
                .flatMap(target -> Stream.concat(
                        project.index().find(target).map(Entry::ref).stream(), documentOf(project, target).stream()))
                .filter(used -> !used.equals(user))
                .toList();
    }

    /** Returns the resources that count as used even without a reference: the pins, and each type's id 0. */
    private static Stream<Ref> implicitlyUsed(Project project) {
        return Stream.concat(project.settings().pinned().stream(), fallbacks(project));
    }

    /** The id 0 of each type, on which an engine falls back. */
    static Stream<Ref> fallbacks(Project project) {
        return project.types().all().stream()
                .filter(type -> project.target().usesIds())
                .map(type -> Ref.byId(type.name(), 0));
    }

    private static Stream<Entry> documents(Project project) {
        return project.types().all().stream()
                .filter(type -> !type.isPart())
                .flatMap(type -> project.index().entries(type).stream());
    }

    private static Location lineOf(Usage usage) {
        return new Location(usage.location().file(), usage.location().line(), 1);
    }
}
