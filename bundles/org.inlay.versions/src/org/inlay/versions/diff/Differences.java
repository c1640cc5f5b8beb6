package org.inlay.versions.diff;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.Document;
import org.inlay.core.Entry;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Settings;
import org.inlay.core.Usage;
import org.inlay.core.Workers;
import org.inlay.core.internal.check.UnknownTypeFiles;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.problems.Wording;
import org.inlay.versions.Renames;
import org.inlay.versions.diff.Difference.Change;

/** Lists what differs between two versions of a project. It loads only the documents that a changed file can affect. */
public final class Differences {
    private static final int MOST_LISTED = 3;

    private final ComparedProject before;
    private final ComparedProject after;
    private final Set<String> paths;
    private final Renames renames;
    private final Map<Ref, Difference> found = new HashMap<>();

    /** The resources that look different, by their changed document. */
    private final Map<Ref, Set<Ref>> looks = new TreeMap<>(Comparator.comparing(Ref::toString));

    /** The resources through which each document looks different. */
    private final Map<Ref, Set<Ref>> shownChanges = new HashMap<>();

    private Differences(Project earlier, Project later) {
        paths = later.snapshot().since(earlier.snapshot()).paths();
        renames = Renames.between(earlier, later, paths, document -> false);
        TypePairs types = new TypePairs(earlier, later);
        before = new ComparedProject(earlier, renames::later, types);
        after = new ComparedProject(later, UnaryOperator.identity(), types);
    }

    /** Returns the differences, with the direct ones first. Both projects are used on the calling thread. */
    public static List<Difference> between(Project before, Project after) {
        return new Differences(before, after).list();
    }

    private List<Difference> list() {
        paths.stream().filter(this::isListedAsFile).forEach(this::compareFile);
        List<Ref> definitions = found.values().stream()
                .map(Difference::ref)
                .filter(file -> isDefinition(file.name()))
                .sorted(Comparator.comparing(Ref::name))
                .toList();
        Set<Ref> touched = documents(side -> paths.stream().flatMap(path -> owners(side.project(), path)));
        touched.addAll(renames.matches().values());
        touched.addAll(renames.added());
        Workers.over("Comparing documents", touched).forEach(document -> compare(document, List.of()));
        if (!definitions.isEmpty() && changesMeaning()) {
            Set<Ref> others = documents(side -> side.project().index().documents().stream());
            others.removeAll(touched);
            Workers.over("Comparing documents", others).forEach(document -> compare(document, definitions));
        }
        List.copyOf(looks.keySet()).forEach(this::addHeirs);
        Workers.over("Following references", looks.keySet()).forEach(this::addUsers);
        return Stream.concat(replaced(), found.values().stream().map(this::withShownChanges))
                .sorted(Comparator.comparing((Difference difference) -> difference.change() == Change.INDIRECT)
                        .thenComparing(Difference::title))
                .toList();
    }

    /** Returns the removal of each document whose name another one has now. */
    private Stream<Difference> replaced() {
        return renames.deleted().stream()
                .filter(ref -> after.project().index().find(ref).isPresent())
                .map(ref -> new Difference(ref, Optional.of(ref), Change.REMOVED, List.of(), List.of()));
    }

    /** Whether a document can mean something else although its text is the same. */
    private boolean changesMeaning() {
        return before.project().types() != after.project().types()
                || before.project().settings().tileSize()
                        != after.project().settings().tileSize();
    }

    /** Returns the later references of the documents that a query finds on either side. */
    private Set<Ref> documents(Function<ComparedProject, Stream<Entry>> query) {
        return Stream.of(before, after)
                .flatMap(side -> query.apply(side).map(entry -> side.toLater().apply(entry.ref())))
                .map(ref -> after.project().index().find(ref).map(Entry::ref).orElse(ref))
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static Stream<Entry> owners(Project project, String path) {
        return Stream.concat(project.index().inFile(path).stream(), project.index().usersOfFile(path).stream());
    }

    /** @param causes the changed settings, types or template, if the document's own files are the same */
    private void compare(Ref ref, List<Ref> causes) {
        Optional<Document> old = renames.added().contains(ref)
                ? Optional.empty()
                : before.project().document(renames.earlier(ref));
        Optional<Document> now = after.project().document(ref);
        if (old.isPresent() && now.isPresent()) {
            DocumentComparison comparison = DocumentComparison.of(before, old.get(), after, now.get());
            if (!comparison.details().isEmpty()) {
                Change change = causes.isEmpty() ? Change.CHANGED : Change.INDIRECT;
                add(new Difference(
                        ref,
                        Optional.of(old.get().ref()),
                        old.get().ref().equals(ref) ? change : Change.RENAMED,
                        comparison.details(),
                        causes));
                looks.put(ref, comparison.looks());
            }
        } else {
            List<String> details =
                    now.filter(document -> !document.isReadable()).map(DocumentComparison::unreadable).stream()
                            .toList();
            add(new Difference(
                    ref, old.map(Document::ref), now.isPresent() ? Change.ADDED : Change.REMOVED, details, List.of()));
            Document document = now.or(() -> old).orElseThrow();
            if (document.type().renderer().isPresent()) {
                looks.put(
                        ref,
                        document.project().index().entriesIn(ref).stream()
                                .map(Entry::ref)
                                .collect(Collectors.toSet()));
            }
        }
    }

    /** Compares the documents of the same type that use a changed one, directly or not, if that type has templates. */
    private void addHeirs(Ref cause) {
        Project project = after.project();
        if (project.resolve(cause)
                .filter(root -> Describers.of(root).hasHeirs(root))
                .isEmpty()) {
            return;
        }
        List<Ref> heirs = new ArrayList<>(List.of(cause));
        Set<Ref> seen = new HashSet<>(heirs);
        for (int next = 0; next < heirs.size(); next++) {
            for (Usage usage : project.index().usagesOf(heirs.get(next))) {
                if (usage.user().type().equals(cause.type()) && seen.add(usage.user())) {
                    heirs.add(usage.user());
                    if (!found.containsKey(usage.user())) {
                        compare(usage.user(), List.of(cause));
                    }
                }
            }
        }
    }

    private void addUsers(Ref cause) {
        if (!looks.get(cause).isEmpty()) {
            new ChangedLooks(before, after, renames, cause, looks.get(cause))
                    .users()
                    .forEach((user, through) -> addUser(user, cause, through));
        }
    }

    private void addUser(Ref user, Ref cause, Set<Ref> through) {
        Difference known = found.get(user);
        if (known != null && known.change() != Change.INDIRECT) {
            // A new use has been described as the user's own change.
            through.retainAll(known.earlier().stream()
                    .flatMap(earlier -> before.project().index().usagesIn(earlier).stream())
                    .map(usage -> before.target(usage.target()))
                    .collect(Collectors.toSet()));
        }
        if (through.isEmpty()) {
            return;
        }
        shownChanges.computeIfAbsent(user, first -> new LinkedHashSet<>()).addAll(through);
        if (known == null) {
            add(new Difference(user, Optional.of(user), Change.INDIRECT, List.of(), List.of(cause)));
        } else if (known.change() == Change.INDIRECT) {
            add(new Difference(user, known.earlier(), Change.INDIRECT, known.details(), with(known.via(), cause)));
        }
    }

    private Difference withShownChanges(Difference difference) {
        if (!shownChanges.containsKey(difference.ref())) {
            return difference;
        }
        List<Ref> shown = shownChanges.get(difference.ref()).stream()
                .map(ref -> after.project()
                        .index()
                        .find(ref)
                        .map(Entry::preferredRef)
                        .orElse(ref))
                .toList();
        return new Difference(
                difference.ref(),
                difference.earlier(),
                difference.change(),
                with(difference.details(), "looks different because of " + Wording.shortList(shown, MOST_LISTED)),
                difference.via());
    }

    private static <T> List<T> with(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).distinct().toList();
    }

    private static boolean isDefinition(String path) {
        return path.equals(Settings.FILE) || Names.extension(path).equals("ecore");
    }

    /** Whether a file matters to the project although no document's comparison covers it. */
    private boolean isListedAsFile(String path) {
        return isDefinition(path)
                || Stream.of(before.project(), after.project())
                        .anyMatch(project -> isWatched(project, path)
                                || isHiddenDocument(project, path)
                                || UnknownTypeFiles.includes(project, path));
    }

    private static boolean isWatched(Project project, String path) {
        return project.index().usersOfFile(path).stream()
                .flatMap(user -> project.document(user.ref()).stream())
                .anyMatch(user -> !user.isReadable()
                        || ModelAnnotations.objects(user.root()).stream()
                                .anyMatch(object -> ModelAnnotations.watchedFiles(project.folder(), object)
                                        .contains(path)));
    }

    /** Whether another document of the same name hides the one in a file. */
    private static boolean isHiddenDocument(Project project, String path) {
        return project.index()
                .inFile(path)
                .filter(entry -> !project.index().find(entry.ref()).equals(Optional.of(entry)))
                .isPresent();
    }

    private void compareFile(String path) {
        Ref ref = new Ref(Difference.FILE, path);
        Optional<String> phrase = FileComparison.describe(before.project(), path, after.project(), path);
        if (phrase.isEmpty()) {
            return;
        }
        if (!before.project().folder().exists(path)) {
            add(new Difference(ref, Optional.empty(), Change.ADDED, List.of(), List.of()));
        } else if (!after.project().folder().exists(path)) {
            add(new Difference(ref, Optional.of(ref), Change.REMOVED, List.of(), List.of()));
        } else {
            List<String> details = isDefinition(path) ? describeDefinition(path) : List.of(phrase.get());
            if (!details.isEmpty()) {
                add(new Difference(ref, Optional.of(ref), Change.CHANGED, details, List.of()));
            }
        }
    }

    private List<String> describeDefinition(String path) {
        return path.equals(Settings.FILE)
                ? SettingsComparison.describe(before, after)
                : TypeComparison.describe(before, after, path);
    }

    private void add(Difference difference) {
        found.put(difference.ref(), difference);
    }
}
